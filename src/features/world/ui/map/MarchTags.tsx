import type { CSSProperties, ReactNode } from 'react';
import { Pin } from '@/stage';
import { Icon, Numeral, useFormat, usePress } from '@/ui';
import { MapTag } from '@/ui/realm';
import { useLive } from '@/ui/services';
import { CELL, pointOf } from '../../scene/layout';
import { useWorld } from '../context';
import { PHASE_EMBLEMS } from '../hud/phaseEmblems';
import styles from './Labels.module.css';

const aboveSoldiers: CSSProperties & { '--above': number } = { '--above': CELL * 0.7 };

/** Each march's time left, over its head. The keyboard has the same in the list of marches. */
export function MarchTags({ onPress }: { readonly onPress: () => void }): ReactNode {
  const format = useFormat();
  const world = useWorld();
  const press = usePress({ onClick: onPress });
  const tags = useLive(() =>
    world.marches().map(({ id, phase, position, timeLeft }) => ({
      id,
      phase,
      position,
      time: format.roughDuration(timeLeft),
    })),
  );
  return tags.map(({ id, phase, position, time }) => (
    <Pin key={id} at={pointOf(position)}>
      <button
        type="button"
        aria-hidden
        tabIndex={-1}
        data-march={id}
        className={styles.march}
        style={aboveSoldiers}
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
