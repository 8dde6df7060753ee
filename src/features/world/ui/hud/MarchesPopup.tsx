import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { EmptyNote, Facts, List, ListRow, Note, Picture, Popup } from '@/ui';
import { HasteButton, TimeMeter, TroopAmounts } from '@/ui/realm';
import { useLive } from '@/ui/services';
import { targetPicture } from '../../art/targetPicture';
import type { March } from '../../rules/state';
import { ActionButton } from '../ActionButton';
import { useWorld, useWorldState } from '../context';
import { Loot } from '../Loot';
import { useWording } from '../useWording';
import styles from './MarchesPopup.module.css';

function MarchRow({ march }: { readonly march: March }): ReactNode {
  const { t } = useTranslation('world');
  const { name, outcome: wordsFor } = useWording();
  const world = useWorld();
  const { id, target, phase, leg, survivors, outcome, loot, gems } = march;
  const gathered = useLive(() => world.marches().find((other) => other.id === id)?.gathered ?? 0);
  return (
    <ListRow
      picture={<Picture drawing={targetPicture(target)} size={48} />}
      title={name(target)}
      note={outcome ? wordsFor(outcome, target) : undefined}
      below={
        <>
          <div className={styles.progress}>
            <TimeMeter label={t(`marches.${phase}`)} from={leg.startedAt} until={leg.endsAt} />
            {phase !== 'back' && (
              <ActionButton
                size="small"
                aria-label={`${t('marches.recall')}: ${name(target)}`}
                action={{ type: 'recall', march: id }}
              >
                {t('marches.recall')}
              </ActionButton>
            )}
          </div>
          <HasteButton target={{ kind: 'march', march: id }} />
        </>
      }
    >
      <TroopAmounts troops={survivors} />
      {phase === 'gathering' && <Note>{t('marches.gathered', { amount: gathered })}</Note>}
      {(gems > 0 || Object.keys(loot).length > 0) && <Loot loot={loot} gems={gems} />}
    </ListRow>
  );
}

export function MarchesPopup({ onClose }: { readonly onClose: () => void }): ReactNode {
  const { t } = useTranslation('world');
  const marches = useWorldState((state) => state.marches);
  const { marchesToday, marchesSent, wins } = useLive(useWorld().counters);
  return (
    <Popup title={t('marches.title')} onClose={onClose}>
      {marches.length === 0 ? (
        <EmptyNote>{t('marches.empty')}</EmptyNote>
      ) : (
        <List>
          {marches
            .toSorted((one, other) => one.leg.endsAt - other.leg.endsAt)
            .map((march) => (
              <MarchRow key={march.id} march={march} />
            ))}
        </List>
      )}
      {marchesSent > 0 && (
        <Facts
          rows={[
            { label: t('marches.today'), value: marchesToday },
            { label: t('marches.ever'), value: marchesSent },
            { label: t('ending.wins'), value: wins },
          ]}
        />
      )}
    </Popup>
  );
}
