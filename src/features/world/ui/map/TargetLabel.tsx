import type { ComponentProps, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import cog from '~icons/game-icons/cog';
import swords from '~icons/game-icons/crossed-swords';
import hourglass from '~icons/game-icons/sands-of-time';
import { centreOf } from '@/core/geometry';
import { headcount } from '@/core/troops';
import { Pin } from '@/stage';
import { Countdown, Icon } from '@/ui';
import { MapTag } from '@/ui/realm';
import { distance, type Home } from '../../rules/map/places';
import type { Target } from '../../rules/targets/target';
import { areaOf } from '../../scene/layout';
import { useWorld } from '../context';
import { useWording } from '../useWording';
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
  readonly children: ReactNode;
}

/** In cells. A label under a place this close above the town would hide the whole road to it. */
const NEAR_HOME = 4;

/** For the eyes alone: a screen reader has the same words from the place's hotspot. */
export function PlaceLabel({ place, children }: PlaceLabelProps): ReactNode {
  const { home } = useWorld().map;
  const area = areaOf(place);
  const isOver = place.y < home.y && distance(home, place) < NEAR_HOME;
  return (
    <Pin at={{ x: centreOf(area).x, y: area.y + (isOver ? 0 : area.height) }}>
      <div aria-hidden className={isOver ? styles.over : styles.under} data-label={place.id}>
        {children}
      </div>
    </Pin>
  );
}

interface TargetLabelProps {
  readonly target: Target;
  readonly isNamed: boolean;
}

export function TargetLabel({ target, isNamed }: TargetLabelProps): ReactNode {
  const { t } = useTranslation(['world', 'realm']);
  const { name } = useWording();
  const { kind, level, standing, garrison, expiresAt } = target;
  const until = standing.kind === 'broken' ? standing.until : expiresAt;
  const men = standing.kind === 'open' ? headcount(garrison) : 0;
  return (
    <PlaceLabel place={target}>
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
