import { useTranslation } from 'react-i18next';
import { useAnnounce } from '@/ui';
import { useLiveEvents } from '@/ui/services';
import type { FishingEvent } from '../rules/events';
import { useFishing } from './context';

/** Tells a screen reader of the outcomes that show only as a changed button or counter. */
export function useSpokenOutcomes(): void {
  const { t } = useTranslation('fishing');
  const { events } = useFishing();
  const announce = useAnnounce();

  function outcomeOf(event: FishingEvent): string | undefined {
    switch (event.type) {
      case 'bought':
        return t(event.what === 'upgrade' ? 'outcomes.upgraded' : 'outcomes.bought');
      case 'doubled':
      case 'questClaimed':
      case 'pageClaimed':
        return `+${t('coinCount', { count: event.coins })}`;
      case 'travelled':
        return t(`waters.${event.water}`);
      case 'kept':
      case 'released':
        return t(`outcomes.${event.type}`);
      default:
        return undefined;
    }
  }

  useLiveEvents(events, (event) => {
    const outcome = outcomeOf(event);
    if (outcome) announce(outcome);
  });
}
