import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Countdown, Facts, Note, Popup, Stack, useFormat } from '@/ui';
import { ResourceAmounts, Subject, TroopAmounts } from '@/ui/realm';
import { targetPicture } from '../../art/targetPicture';
import type { RaidWarning } from '../../rules/queries/relations';
import { Gist } from '../attack/Gist';
import { Verdict } from '../attack/Verdict';
import { useWording } from '../useWording';
import styles from './Circle.module.css';
import { GiftButton } from './Friendship';

interface RaidPopupProps {
  readonly raid: RaidWarning;
  readonly garrison: ReactNode;
  readonly onClose: () => void;
}

export function RaidPopup({ raid, garrison, onClose }: RaidPopupProps): ReactNode {
  const { t } = useTranslation('world');
  const format = useFormat();
  const { name, span } = useWording();
  const { from, troops, arrivesAt, forecast, chanceToHold, atRisk } = raid;
  const { attacker, defender } = forecast;
  return (
    <Popup
      title={t('raid.title')}
      size="wide"
      onClose={onClose}
      footer={
        <>
          <Verdict chance={chanceToHold} />
          <Gist ours={defender} theirs={attacker}>
            <span>
              {t('raid.arrives')} <Countdown until={arrivesAt} />
            </span>
          </Gist>
        </>
      }
    >
      <div className={styles.raid}>
        <div className={styles.who}>
          <Subject drawing={targetPicture(from)} heading={t('raid.from', { name: name(from) })}>
            <TroopAmounts troops={troops} />
          </Subject>
        </div>
        <div className={styles.garrison}>{garrison}</div>
        <Stack gap={2} className={styles.facts}>
          <Facts
            rows={[
              { label: t('raid.arrives'), value: <Countdown until={arrivesAt} /> },
              {
                label: t('attack.powers'),
                value: `${format.number(defender.power)} : ${format.number(attacker.power)}`,
              },
              { label: t('attack.losses'), value: span(defender.losses) },
              { label: t('raid.atRisk'), value: <ResourceAmounts resources={atRisk} /> },
            ]}
          />
          {defender.conditionPercent < 100 && <Note>{t('raid.hungry')}</Note>}
        </Stack>
        <Stack gap={2} className={styles.gift}>
          <GiftButton neighbour={from.id} />
          <Note>{t('raid.buyOff')}</Note>
        </Stack>
      </div>
    </Popup>
  );
}
