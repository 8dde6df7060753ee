import { useLiveEvents } from '@/ui/services';
import { useCards, useCardsState } from '../context';
import { useTable } from '../run/table';

const LESSONS = ['play', 'timeline', 'ties', 'wait', 'delay'] as const;

type Lesson = (typeof LESSONS)[number];

interface Tutorial {
  readonly lesson: Lesson | undefined;
  readonly skip: () => void;
}

/** Each lesson ends with the deed that it asks for: a card, or for one of them a wait. */
export function useLesson(): Tutorial {
  const cards = useCards();
  const { isReplay } = useTable();
  const next = useCardsState(({ lessonsLearned }) =>
    LESSONS.find((id) => !lessonsLearned.includes(id)),
  );
  const lesson = isReplay ? undefined : next;
  const learn = (id: Lesson): void => void cards.dispatch({ type: 'learnLesson', lesson: id });

  useLiveEvents(cards.events, ({ type }) => {
    if (!lesson) return;
    const endings = lesson === 'wait' ? ['waited', 'fightEnded'] : ['cardPlayed'];
    if (endings.includes(type)) learn(lesson);
  });

  return { lesson, skip: () => LESSONS.forEach(learn) };
}
