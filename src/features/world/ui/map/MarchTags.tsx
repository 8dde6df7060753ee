import type { CSSProperties, ReactNode } from 'react';
import { useStore } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import type { Point } from '@/core/geometry';
import { Pin, useCamera } from '@/stage';
import { cssVariables, Icon, Numeral, useFormat, usePress } from '@/ui';
import { MapTag } from '@/ui/realm';
import { useLive } from '@/ui/services';
import { useWorld } from '../context';
import { PHASE_EMBLEMS } from '../hud/phaseEmblems';
import { tagSpotOf, tagsToShow } from './labelling';
import styles from './Labels.module.css';
import { tagsOf } from './tagsOf';

const towards = ({ x, y }: Point): CSSProperties => cssVariables({ '--x': x, '--y': y });

/** A march's time left, beside its road. The keyboard has every march's in the list of marches. */
export function MarchTags({ onPress }: { readonly onPress: () => void }): ReactNode {
  const format = useFormat();
  const world = useWorld();
  const press = usePress({ onClick: onPress });
  const camera = useCamera();
  const tags = useLive(() =>
    tagsOf(world).map(({ timeLeft, ...tag }) => ({ ...tag, time: format.roughDuration(timeLeft) })),
  );
  const shown = useStore(
    camera.store,
    useShallow(({ zoom }) => tagsToShow(tags, camera.view(), zoom)),
  );
  return shown.map(({ id, phase, at, roadside, time }) => (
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
