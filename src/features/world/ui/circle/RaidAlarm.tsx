import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import horn from '~icons/game-icons/hunting-horn';
import { Countdown, Facts, Popup, Stack, useFormat } from '@/ui';
import { Alarm, Note, ResourceAmounts, Subject, TroopAmounts } from '@/ui/realm';
import { useLive } from '@/ui/services';
import { targetPicture } from '../../art/targetPicture';
import type { RaidWarning } from '../../rules/queries/relations';
import styles from '../attack/Attack.module.css';
import { Verdict } from '../attack/Verdict';
import { useWorld } from '../context';
import { useWording } from '../useWording';
import { GiftButton } from './Friendship';

interface RaidAlarmProps {
  /** The army's panel for stationing soldiers. */
  readonly garrison: ReactNode;
}

interface RaidPopupProps extends RaidAlarmProps {
  readonly raid: RaidWarning;
  readonly onClose: () => void;
}

function RaidPopup({ raid, garrison, onClose }: RaidPopupProps): ReactNode {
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
      footer={<Verdict chance={chanceToHold} />}
    >
      <div className={styles.columns}>
        <Stack gap={2}>
          <Subject drawing={targetPicture(from)} heading={t('raid.from', { name: name(from) })}>
            <TroopAmounts troops={troops} />
          </Subject>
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
        <Stack gap={2}>
          {garrison}
          <GiftButton neighbour={from.id} />
          <Note>{t('raid.buyOff')}</Note>
        </Stack>
      </div>
    </Popup>
  );
}

function Announcement({ raid, garrison }: Omit<RaidPopupProps, 'onClose'>): ReactNode {
  const { t } = useTranslation('world');
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Alarm
        shape={horn}
        tone={raid.chanceToHold < 1 ? 'red' : 'gold'}
        onClick={() => setIsOpen(true)}
      >
        {t('raid.alarm')} <Countdown short until={raid.arrivesAt} />
      </Alarm>
      {isOpen && <RaidPopup raid={raid} garrison={garrison} onClose={() => setIsOpen(false)} />}
    </>
  );
}

/** Stays in sight from a raid's announcement to its end. */
export function RaidAlarm({ garrison }: RaidAlarmProps): ReactNode {
  const raid = useLive(useWorld().raid);
  return raid && <Announcement key={raid.id} raid={raid} garrison={garrison} />;
}
