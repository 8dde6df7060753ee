import type { ReactNode } from 'react';
import type { EnemyId } from '../../content/ids';
import { enemyText } from '../../rules/wording/enemyText';
import { Chronicle } from '../fight/Chronicle';
import { useWords } from '../useWords';

export function EnemyHint({ id }: { readonly id: EnemyId }): ReactNode {
  const { hint, trait } = enemyText(useWords().lore, id);
  return (
    <p>
      {hint} {trait && <strong>{trait}</strong>}
    </p>
  );
}

interface EnemyHabitsProps {
  readonly id: EnemyId;
  /** In a fight, how many steps it has taken: the next one is stressed. */
  readonly step?: number;
}

export function EnemyHabits({ id, step }: EnemyHabitsProps): ReactNode {
  const { t, lore } = useWords();
  const { pattern } = enemyText(lore, id);
  const lines = pattern.map(({ wait, text }, index) => ({
    time: `${index + 1}.`,
    text: t('compendium.step', { seconds: wait, text }),
    isStressed: step !== undefined && step % pattern.length === index,
  }));
  return (
    <div>
      <small>{t('compendium.pattern')}</small>
      <Chronicle lines={lines} />
    </div>
  );
}
