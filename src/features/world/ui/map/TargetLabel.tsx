import type { ComponentProps, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import cog from '~icons/game-icons/cog';
import swords from '~icons/game-icons/crossed-swords';
import hourglass from '~icons/game-icons/sands-of-time';
import { headcount } from '@/core/troops';
import { type Camera, Pin } from '@/stage';
import { Countdown, Icon } from '@/ui';
import { MapTag } from '@/ui/realm';
import { useLive } from '@/ui/services';
import type { Home } from '../../rules/map/places';
import type { Target } from '../../rules/targets/target';
import { pointOf } from '../../scene/layout';
import { useWorld } from '../context';
import { useWording } from '../useWording';
import { hides, labelSpotOf } from './labelling';
import styles from './Labels.module.css';

type Tone = ComponentProps<typeof MapTag>['tone'];

const TONES: Readonly<Record<Target['kind'], Tone>> = {
  camp: 'plum',
  town: 'cream',
  castle: 'red',
  point: 'gold',
  rift: 'blue',
};

const STANDING_TONES = { open: undefined, ally: 'fir', broken: 'grey' } as const;

interface PlaceLabelProps {
  readonly place: Target | Home;
  readonly camera: Camera;
  readonly isPointedAt?: boolean;
  readonly children: ReactNode;
}

/** For the eyes alone: a screen reader has the same words from the place's hotspot. */
export function PlaceLabel({ place, camera, isPointedAt, children }: PlaceLabelProps): ReactNode {
  const world = useWorld();
  const spot = labelSpotOf(place, world.map.home, isPointedAt);
  const isInTheWay = useLive(() =>
    world
      .marches()
      .some(
        ({ phase, position }) =>
          phase !== 'gathering' && hides(spot, pointOf(position), camera.store.getState().zoom),
      ),
  );
  return (
    <Pin at={spot}>
      <div aria-hidden className={styles[spot.side]} data-label={place.id} data-faded={isInTheWay}>
        {children}
      </div>
    </Pin>
  );
}

interface TargetLabelProps {
  readonly target: Target;
  readonly camera: Camera;
  readonly isNamed: boolean;
  readonly isPointedAt: boolean;
}

export function TargetLabel({ target, camera, isNamed, isPointedAt }: TargetLabelProps): ReactNode {
  const { t } = useTranslation(['world', 'realm']);
  const { name } = useWording();
  const { kind, level, standing, garrison, expiresAt } = target;
  const until = standing.kind === 'broken' ? standing.until : expiresAt;
  const men = standing.kind === 'open' ? headcount(garrison) : 0;
  return (
    <PlaceLabel place={target} camera={camera} isPointedAt={isPointedAt}>
      <MapTag tone={STANDING_TONES[standing.kind] ?? TONES[kind]}>
        {isNamed && <span className={styles.name}>{name(target)}</span>}
        <span className={styles.figures}>
          {kind === 'town' && <Icon shape={cog} />}
          {kind !== 'castle' && t('realm:shortLevel', { level })}
          {men > 0 && <Icon shape={swords} />}
          {men > 0 && men}
          {until !== undefined && <Icon shape={hourglass} />}
          {until !== undefined && <Countdown short until={until} />}
        </span>
        {isNamed && kind === 'town' && <span className={styles.small}>{t('map.computer')}</span>}
      </MapTag>
    </PlaceLabel>
  );
}
