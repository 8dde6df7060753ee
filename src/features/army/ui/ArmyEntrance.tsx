import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import swords from '~icons/game-icons/crossed-swords';
import { headcount, type TroopId, type Troops } from '@/core/troops';
import { deferred, Icon, Numeral, plaqueLook, RoundButton, useFormat, usePress } from '@/ui';
import { useLive } from '@/ui/services';
import styles from './ArmyEntrance.module.css';
import { useArmy } from './context';
import { useFeedback } from './useFeedback';

const ArmyPopup = deferred(async () => (await import('./ArmyPopup')).ArmyPopup);

function Bar({ onClick }: { readonly onClick: () => void }): ReactNode {
  const { t } = useTranslation('army');
  const format = useFormat();
  const press = usePress({ onClick });
  const { free, garrison, marching, gathering } = useLive(useArmy().roster);
  const counts = [
    ['free', headcount(free)],
    ['garrison', headcount(garrison)],
    ['marching', headcount(marching) + headcount(gathering)],
  ] as const;
  return (
    <button type="button" {...plaqueLook('cream', styles.bar)} onClick={press}>
      {counts.map(([post, count]) => (
        <span key={post} className={styles.post}>
          {t(`posts.${post}`)}{' '}
          <Numeral key={count} className={styles.count}>
            {format.compact(count)}
          </Numeral>{' '}
        </span>
      ))}
    </button>
  );
}

interface ArmyEntranceProps {
  /** A round button, or a bar that says where the soldiers are. */
  readonly look: 'button' | 'bar';
  /** Of one soldier of each type in battle. */
  readonly strengths: Troops;
  /** Leads to the building that a type lacks to be trained. */
  readonly onGoBuild: (troop: TroopId) => void;
}

/** Opens the army's window. While it is on screen, the army's news is heard. */
export function ArmyEntrance({ look, strengths, onGoBuild }: ArmyEntranceProps): ReactNode {
  const { t } = useTranslation('army');
  const [isOpen, setIsOpen] = useState(false);
  const open = (): void => setIsOpen(true);
  useFeedback();

  function goBuild(troop: TroopId): void {
    setIsOpen(false);
    onGoBuild(troop);
  }

  return (
    <>
      {look === 'bar' ? (
        <Bar onClick={open} />
      ) : (
        <RoundButton
          label={t('title')}
          caption={t('title')}
          tone="red"
          icon={<Icon shape={swords} />}
          onClick={open}
        />
      )}
      {isOpen && (
        <ArmyPopup strengths={strengths} onGoBuild={goBuild} onClose={() => setIsOpen(false)} />
      )}
    </>
  );
}
