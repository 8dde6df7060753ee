import type { ReactNode } from 'react';
import { cardAtStake, CHOICE_IDS, EVENTS, isEventId, isRisky } from '../../content/events';
import type { StageOf } from '../../rules/run/state';
import { choiceText, outcomeText } from '../../rules/wording/roadText';
import { ActionButton } from '../run/ActionButton';
import { useEventPictures } from '../useEventPictures';
import { useWords } from '../useWords';
import { ExplainCard } from './ExplainCard';
import { Gains } from './Gains';
import { Option, RoomPage } from './RoomPage';

export function EventRoom({
  stage: { event, outcome },
}: {
  readonly stage: StageOf<'event'>;
}): ReactNode {
  const { t, lore } = useWords();
  const pictureOf = useEventPictures();
  const picture = pictureOf(event);
  const leave = !outcome && (
    <ActionButton wide action={{ type: 'leave' }}>
      {t('walkOn')}
    </ActionButton>
  );
  if (!isEventId(event))
    return (
      <RoomPage title={lore('forgotten')} picture={picture}>
        {leave}
      </RoomPage>
    );

  const story = outcome ? outcomeText(lore, event, outcome) : lore(`events.${event}.story`);
  return (
    <RoomPage title={lore(`events.${event}.title`)} picture={picture} story={story}>
      {outcome ? (
        <Gains gains={outcome.gains} />
      ) : (
        CHOICE_IDS.map((choice) => {
          const { name, text } = choiceText(lore, event, choice);
          const card = cardAtStake(EVENTS[event][choice]);
          return (
            <Option key={choice} note={text} aside={card && <ExplainCard card={card} />}>
              <ActionButton wide variant="gold" action={{ type: 'choose', choice }}>
                {name}
              </ActionButton>
            </Option>
          );
        })
      )}
      {!isRisky(event) && leave}
    </RoomPage>
  );
}
