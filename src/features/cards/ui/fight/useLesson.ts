import { useLiveEvents } from '@/ui/services';
import { useCards, useCardsState } from '../context';
import { useTable } from '../run/table';

const LESSONS = ['play', 'timeline', 'ties', 'wait', 'delay'] as const;

type Lesson = (typeof LESSONS)[number];

/** The `data-part` of something on the fight screen. `Lesson.module.css` lights it. */
type Subject = 'cast' | 'delay' | 'timeline' | 'telegraph' | 'defence' | 'wait';

const SUBJECTS: Readonly<Record<Lesson, readonly Subject[]>> = {
  play: ['cast'],
  timeline: ['timeline'],
  ties: ['telegraph', 'defence'],
  wait: ['wait'],
  delay: ['delay'],
};

interface Tutorial {
  readonly lesson: Lesson | undefined;
  /** What the lesson speaks of. */
  readonly subjects: readonly Subject[];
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

  return { lesson, subjects: lesson ? SUBJECTS[lesson] : [], skip: () => LESSONS.forEach(learn) };
}
