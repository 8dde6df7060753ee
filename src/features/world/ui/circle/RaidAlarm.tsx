import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import horn from '~icons/game-icons/hunting-horn';
import { deferred } from '@/ui';
import { Alarm } from '@/ui/realm';
import { useLive } from '@/ui/services';
import type { RaidWarning } from '../../rules/queries/relations';
import { useWorld } from '../context';

const RaidPopup = deferred(async () => (await import('./RaidPopup')).RaidPopup);

interface RaidAlarmProps {
  /** The army's panel for stationing soldiers. */
  readonly garrison: ReactNode;
}

interface AnnouncementProps extends RaidAlarmProps {
  readonly raid: RaidWarning;
}

function Announcement({ raid, garrison }: AnnouncementProps): ReactNode {
  const { t } = useTranslation('world');
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Alarm
        shape={horn}
        tone={raid.chanceToHold < 1 ? 'red' : 'gold'}
        brief={t('raid.brief')}
        words={t('raid.alarm')}
        at={raid.arrivesAt}
        onClick={() => setIsOpen(true)}
      />
      {isOpen && <RaidPopup raid={raid} garrison={garrison} onClose={() => setIsOpen(false)} />}
    </>
  );
}

/** Stays in sight from a raid's announcement to its end. */
export function RaidAlarm({ garrison }: RaidAlarmProps): ReactNode {
  const raid = useLive(useWorld().raid);
  return raid && <Announcement key={raid.id} raid={raid} garrison={garrison} />;
}
