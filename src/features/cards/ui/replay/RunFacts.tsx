import type { ReactNode } from 'react';
import { Facts } from '@/ui';
import { ItemAmount } from '@/ui/items';
import type { Replay } from '../../rules/replay/code';
import { heroOf } from '../../rules/run/state';
import { useRunWords } from '../useRunWords';
import { useWords } from '../useWords';

export function RunFacts({ setup, result }: Pick<Replay, 'setup' | 'result'>): ReactNode {
  const { t, lore } = useWords();
  const { terms, reached } = useRunWords();
  const { fights, elites, bosses, defeats, parries, seconds } = result.tally;
  return (
    <>
      <p>
        <strong>{lore(`heroes.${heroOf({ setup })}.name`)}.</strong> {terms(setup)}{' '}
        {reached(result, result.row)}
      </p>
      <Facts
        rows={[
          { label: t('summary.spoils'), value: <ItemAmount item="gold" count={result.spoils} /> },
          { label: t('summary.wins'), value: fights + elites + bosses },
          { label: t('summary.defeats'), value: defeats },
          { label: t('summary.parries'), value: parries },
          { label: t('summary.seconds'), value: seconds },
        ]}
      />
    </>
  );
}
