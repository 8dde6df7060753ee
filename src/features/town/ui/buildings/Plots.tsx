import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import hammer from '~icons/game-icons/hammer-nails';
import hourglass from '~icons/game-icons/sands-of-time';
import { type Area, centreOf } from '@/core/geometry';
import { Pin } from '@/stage';
import { Countdown, Icon, usePress } from '@/ui';
import { MapTag } from '@/ui/realm';
import { useLive } from '@/ui/services';
import { BUILDING_IDS, type BuildingId } from '../../content/buildings';
import { useTown } from '../context';
import styles from './Plots.module.css';
import { useBuildingLabel } from './useBuildingLabel';

interface PlotsProps {
  readonly targets: Readonly<Record<BuildingId, Area>>;
  readonly onAttention: (building: BuildingId | undefined) => void;
  readonly onOpen: (building: BuildingId) => void;
}

interface PlotProps extends PlotsProps {
  readonly building: BuildingId;
}

function Plot({ building, targets, onAttention, onOpen }: PlotProps): ReactNode {
  const town = useTown();
  const labelOf = useBuildingLabel();
  const { level, turn, readyAt } = useLive(() => ({
    level: town.level(building),
    turn: town.queue().findIndex((work) => work.building === building),
    readyAt: town.queue()[0]?.endsAt,
  }));
  const label = labelOf(building, level);
  const area = targets[building];
  const press = usePress({ onClick: () => onOpen(building) });
  const light = (): void => onAttention(building);
  const dim = (): void => onAttention(undefined);
  return (
    <Pin at={centreOf(area)} size={area}>
      <button
        type="button"
        aria-label={label}
        className={styles.plot}
        onClick={press}
        onPointerEnter={light}
        onPointerLeave={dim}
        onFocus={light}
        onBlur={dim}
      />
      <span aria-hidden role="tooltip" className={styles.name}>
        <MapTag>{label}</MapTag>
      </span>
      {turn > 0 && (
        <span aria-hidden className={styles.waiting}>
          <MapTag>
            <Icon shape={hourglass} />
          </MapTag>
        </span>
      )}
      {turn === 0 && readyAt !== undefined && (
        <span aria-hidden className={styles.timer} data-building={building}>
          <MapTag tone="gold">
            <Icon shape={hammer} />
            <Countdown short until={readyAt} />
          </MapTag>
        </span>
      )}
    </Pin>
  );
}

/** A button over each building of the picture. */
export function Plots(props: PlotsProps): ReactNode {
  const { t } = useTranslation('town');
  return (
    <section aria-label={t('list.title')} className={styles.plots}>
      {BUILDING_IDS.map((building) => (
        <Plot key={building} building={building} {...props} />
      ))}
    </section>
  );
}
