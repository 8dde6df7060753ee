import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Bundle } from '@/core/items';
import { RoundButton } from '@/ui';
import { ItemPicture } from '@/ui/items';
import { useMoment } from '@/ui/services';
import { hurryPrice } from '../../rules/formulas';
import type { Job } from '../../rules/state';
import { ActionButton } from '../ActionButton';
import { useMine } from '../context';
import { Coins } from '../rewards/Coins';

const TOOLS = { shovel: 'useShovel', drill: 'useDrill' } as const;

interface JobProps {
  readonly job: Job;
  readonly stock: Bundle;
}

function ToolButton({
  tool,
  job,
  stock,
}: JobProps & { readonly tool: keyof typeof TOOLS }): ReactNode {
  const { t } = useTranslation('mine');
  const mine = useMine();
  if (!stock[tool]) return null;
  return (
    <RoundButton
      label={t(`panel.${tool}`)}
      icon={<ItemPicture item={tool} size={34} />}
      caption={t(`panel.${tool}Caption`)}
      badge={stock[tool]}
      onClick={() => mine.dispatch({ type: TOOLS[tool], object: job.object })}
    />
  );
}

/** The ways to end a job sooner: coins, and whichever tools the player has. */
export function HurryButtons({ job, stock }: JobProps): ReactNode {
  const { t } = useTranslation('mine');
  const price = useMoment(({ now }) => hurryPrice(job, now));
  return (
    <>
      <ActionButton
        variant="gold"
        action={{ type: 'hurry', object: job.object }}
        price={<Coins amount={price} />}
      >
        {t('panel.hurry')}
      </ActionButton>
      <ToolButton tool="shovel" job={job} stock={stock} />
      <ToolButton tool="drill" job={job} stock={stock} />
    </>
  );
}
