import type { CSSProperties, ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Point } from '@/core/geometry';
import { Pin, useCamera } from '@/stage';
import { cssVariables, Icon, Numeral, useFormat, usePress } from '@/ui';
import { MapTag } from '@/ui/realm';
import { useLive } from '@/ui/services';
import { pointOf } from '../../scene/layout';
import { useWorld } from '../context';
import { PHASE_EMBLEMS } from '../hud/phaseEmblems';
import { roadsideOf, tagSpotOf, uncrowded } from './labelling';
import styles from './Labels.module.css';

const towards = ({ x, y }: Point): CSSProperties => cssVariables({ '--x': x, '--y': y });

/** Each march's time left, beside its road. The keyboard has the same in the list of marches. */
export function MarchTags({ onPress }: { readonly onPress: () => void }): ReactNode {
  const format = useFormat();
  const world = useWorld();
  const press = usePress({ onClick: onPress });
  // In steps, or a pinch would render the tags in every frame.
  const zoom = useStore(useCamera().store, (pose) => Math.floor(pose.zoom * 10) / 10);
  const tags = useLive(() =>
    world
      .marches()
      .toSorted((one, other) => one.timeLeft - other.timeLeft)
      .map(({ id, phase, position, target, timeLeft }) => ({
        id,
        phase,
        at: pointOf(position),
        roadside: roadsideOf(world.map.home, target),
        time: format.roughDuration(timeLeft),
      })),
  );
  return uncrowded(tags, zoom).map(({ id, phase, at, roadside, time }) => (
    <Pin key={id} at={tagSpotOf({ at, roadside })}>
      <button
        type="button"
        aria-hidden
        tabIndex={-1}
        data-march={id}
        className={styles.march}
        style={towards(roadside)}
        onClick={press}
      >
        <MapTag tone="red">
          <Icon shape={PHASE_EMBLEMS[phase]} />
          <Numeral>{time}</Numeral>
        </MapTag>
      </button>
    </Pin>
  ));
}
