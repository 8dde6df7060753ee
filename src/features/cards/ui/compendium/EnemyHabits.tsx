import type { ReactNode } from 'react';
import type { EnemyId } from '../../content/ids';
import { enemyText } from '../../rules/wording/enemyText';
import { Chronicle } from '../fight/Chronicle';
import { useWords } from '../useWords';

interface EnemyHabitsProps {
  readonly id: EnemyId;
  /** In a fight, how many steps it has taken: the next one is stressed. */
  readonly step?: number;
}

export function EnemyHabits({ id, step }: EnemyHabitsProps): ReactNode {
  const { t, lore } = useWords();
  const { hint, trait, pattern } = enemyText(lore, id);
  const lines = pattern.map(({ wait, text }, index) => ({
    time: `${index + 1}.`,
    text: t('compendium.step', { seconds: wait, text }),
    isStressed: step !== undefined && step % pattern.length === index,
  }));
  return (
    <div>
      <p>{hint}</p>
      {trait && <strong>{trait}</strong>}
      <Chronicle lines={lines} />
    </div>
  );
}
