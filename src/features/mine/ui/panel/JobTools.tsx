import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { entriesOf } from '@/core/collections';
import type { Bundle } from '@/core/items';
import { RoundButton } from '@/ui';
import { ItemPicture } from '@/ui/items';
import type { Job } from '../../rules/state';
import { useMine } from '../context';

const TOOLS = { shovel: 'useShovel', drill: 'useDrill' } as const;

interface JobToolsProps {
  readonly job: Job;
  readonly stock: Bundle;
}

/** Whichever tools the player has to end a job sooner. */
export function JobTools({ job, stock }: JobToolsProps): ReactNode {
  const { t } = useTranslation('mine');
  const mine = useMine();
  return entriesOf(TOOLS)
    .filter(([tool]) => stock[tool])
    .map(([tool, type]) => (
      <RoundButton
        key={tool}
        label={t(`panel.${tool}`)}
        icon={<ItemPicture item={tool} size={34} />}
        caption={t(`panel.${tool}Caption`)}
        badge={stock[tool]}
        onClick={() => mine.dispatch({ type, object: job.object })}
      />
    ));
}
