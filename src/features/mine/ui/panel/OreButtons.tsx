import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '@/ui';
import { touchesReach } from '../../rules/map/grid';
import type { Ore } from '../../rules/map/layout';
import { gridOf } from '../../rules/queries/ground';
import type { OrePanel } from '../../rules/queries/orePanel';
import { blockersOf } from '../../rules/queries/standing';
import type { Season } from '../../rules/state';
import { ActionButton } from '../ActionButton';
import { HurryButton } from './HurryButton';

interface OreButtonsProps {
  readonly season: Season;
  readonly ore: Ore;
  readonly panel: OrePanel;
  readonly onUpgrade: (worker: number) => void;
  readonly onDone: () => void;
}

export function OreButtons({ season, ore, panel, onUpgrade, onDone }: OreButtonsProps): ReactNode {
  const { t } = useTranslation('mine');
  const object = ore.id;
  const isInReach = touchesReach(gridOf(season.arena), ore);

  function planButton(label: string, variant: 'primary' | 'secondary'): ReactNode {
    return season.arena.plans.some(({ target }) => target === object) ? (
      <ActionButton variant="secondary" action={{ type: 'cancelPlan', object }}>
        {t('panel.unplan')}
      </ActionButton>
    ) : (
      <ActionButton variant={variant} action={{ type: 'plan', object }} onDone={onDone} data-free>
        {label}
      </ActionButton>
    );
  }

  if (panel.kind === 'digging') return <HurryButton job={panel.job} />;
  if (panel.kind === 'upgrade') {
    return (
      <Button variant="primary" onClick={() => onUpgrade(panel.worker)}>
        {t('panel.upgrade')}
      </Button>
    );
  }
  if (!isInReach) return planButton(t('panel.plan'), 'primary');
  if (panel.kind === 'speedUp') {
    return (
      <>
        {planButton(t('panel.queue'), 'secondary')}
        <HurryButton job={panel.job} />
      </>
    );
  }
  if (panel.kind === 'growing' || blockersOf(season, ore).length > 0) {
    return planButton(t('panel.queue'), 'primary');
  }
  return (
    <ActionButton variant="primary" action={{ type: 'dig', object }} onDone={onDone} data-free>
      {t('panel.dig')}
    </ActionButton>
  );
}
