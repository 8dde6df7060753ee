import type { CSSProperties, ReactNode } from 'react';
import type { Point } from '@/core/geometry';
import { Pin } from '@/stage';
import { Icon, Numeral, useFormat, usePress } from '@/ui';
import { MapTag } from '@/ui/realm';
import { useLive } from '@/ui/services';
import { pointOf } from '../../scene/layout';
import { useWorld } from '../context';
import { PHASE_EMBLEMS } from '../hud/phaseEmblems';
import { roadsideOf } from './labelling';
import styles from './Labels.module.css';

const towards = ({ x, y }: Point): CSSProperties & Record<'--x' | '--y', number> => ({
  '--x': x,
  '--y': y,
});

/** Each march's time left, beside its road. The keyboard has the same in the list of marches. */
export function MarchTags({ onPress }: { readonly onPress: () => void }): ReactNode {
  const format = useFormat();
  const world = useWorld();
  const press = usePress({ onClick: onPress });
  const tags = useLive(() =>
    world.marches().map(({ id, phase, position, target, timeLeft }) => ({
      id,
      phase,
      position,
      roadside: roadsideOf(world.map.home, target),
      time: format.roughDuration(timeLeft),
    })),
  );
  return tags.map(({ id, phase, position, roadside, time }) => (
    <Pin key={id} at={pointOf(position)}>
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
