import { type CSSProperties, Fragment, type MouseEvent, type ReactNode } from 'react';
import type { Point } from '@/core/geometry';
import { Pin } from '@/stage';
import { cssVariables, Icon, Numeral, useFormat, usePress } from '@/ui';
import { MapTag } from '@/ui/realm';
import { useLive } from '@/ui/services';
import { useWorld } from '../context';
import { PHASE_EMBLEMS } from '../hud/phaseEmblems';
import { tagSpotOf, tagsToShow } from './labelling';
import styles from './Labels.module.css';
import { tagsOf } from './tagsOf';
import { useInView } from './useInView';

const towards = ({ x, y }: Point): CSSProperties => cssVariables({ '--x': x, '--y': y });

/** Or the list would give focus back to a tag that a screen reader can't see. */
const declineFocus = (event: MouseEvent): void => event.preventDefault();

/** A march's time left, beside its road. The keyboard has every march's in the list of marches. */
export function MarchTags({ onPress }: { readonly onPress: () => void }): ReactNode {
  const format = useFormat();
  const world = useWorld();
  const press = usePress({ onClick: onPress });
  const tags = useLive(() =>
    tagsOf(world).map(({ timeLeft, ...tag }) => ({ ...tag, time: format.roughDuration(timeLeft) })),
  );
  const shown = useInView((view, zoom) => tagsToShow(tags, view, zoom));
  return shown.map(({ id, phase, at, roadside, time }) => (
    <Fragment key={id}>
      <Pin at={at}>
        <div data-column className={styles.column} />
      </Pin>
      <Pin at={tagSpotOf({ at, roadside })}>
        <div aria-hidden data-march={id} className={styles.roadside} style={towards(roadside)}>
          <button
            type="button"
            tabIndex={-1}
            className={styles.march}
            onClick={press}
            onMouseDown={declineFocus}
          >
            <MapTag tone="red">
              <Icon shape={PHASE_EMBLEMS[phase]} />
              <Numeral>{time}</Numeral>
            </MapTag>
          </button>
        </div>
      </Pin>
    </Fragment>
  ));
}
