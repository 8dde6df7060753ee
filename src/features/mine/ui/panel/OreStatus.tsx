import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Countdown, Facts, useFormat } from '@/ui';
import { touchesReach } from '../../rules/map/grid';
import type { Ore } from '../../rules/map/layout';
import { levelNeeded, topLevel } from '../../rules/queries/crew';
import { gridOf } from '../../rules/queries/ground';
import type { OrePanel } from '../../rules/queries/orePanel';
import type { Route } from '../../rules/queries/routes';
import { blockersOf } from '../../rules/queries/standing';
import type { Season } from '../../rules/state';
import { workerKey } from '../workerKey';
import { JobProgress } from './JobProgress';
import styles from './OreSheet.module.css';

interface OreStatusProps {
  readonly season: Season;
  readonly ore: Ore;
  readonly panel: OrePanel;
  readonly route: Route | undefined;
}

function Blockers({ season, ore }: Pick<OreStatusProps, 'season' | 'ore'>): ReactNode {
  const { t } = useTranslation('mine');
  const reasons = new Set(blockersOf(season, ore).map(({ reason }) => t(`blockers.${reason}`)));
  if (reasons.size === 0) return null;
  const listed = { reasons: [...reasons].join(', ') };
  return touchesReach(gridOf(season.arena), ore) ? (
    <p>{t('panel.blocked', listed)}</p>
  ) : (
    <p className={styles.around}>{t('panel.unreached', listed)}</p>
  );
}

function RouteFacts({
  season,
  route,
}: {
  readonly season: Season;
  readonly route: Route;
}): ReactNode {
  const { t } = useTranslation('mine');
  const format = useFormat();
  const way = {
    label: t('panel.route', { count: route.steps.length }),
    value: format.duration(route.duration),
  };
  const level = { label: t('panel.routeLevel'), value: route.levelNeeded };
  return <Facts rows={route.levelNeeded > topLevel(season) ? [way, level] : [way]} />;
}

export function OreStatus({ season, ore, panel, route }: OreStatusProps): ReactNode {
  const { t } = useTranslation('mine');
  const format = useFormat();

  if (panel.kind === 'digging') {
    return (
      <JobProgress
        job={panel.job}
        label={t('panel.digging', { name: t(workerKey(panel.job.worker)) })}
      />
    );
  }
  if (panel.kind === 'growing') {
    return (
      <Facts rows={[{ label: t('panel.growing'), value: <Countdown until={panel.backAt} /> }]} />
    );
  }
  if (panel.kind === 'upgrade') {
    return <p>{t('panel.tooHard', { level: panel.level, best: topLevel(season) })}</p>;
  }
  if (route && !touchesReach(gridOf(season.arena), ore)) {
    return (
      <>
        <Blockers season={season} ore={ore} />
        <RouteFacts season={season} route={route} />
      </>
    );
  }

  const time = { label: t('panel.time'), value: format.duration(panel.duration) };
  const level = { label: t('panel.levelNeeded'), value: levelNeeded(ore) };
  return panel.kind === 'speedUp' ? (
    <>
      <JobProgress
        job={panel.job}
        label={t('panel.busy', { name: t(workerKey(panel.job.worker)) })}
      />
      <Facts rows={[time]} />
    </>
  ) : (
    <>
      <Blockers season={season} ore={ore} />
      <Facts rows={blockersOf(season, ore).length > 0 ? [time] : [time, level]} />
    </>
  );
}
