import { type ReactNode, useLayoutEffect, useMemo, useRef } from 'react';
import { useStore } from 'zustand';
import type { Point } from '@/core/geometry';
import { useCamera } from '@/stage';
import { arc, easeInOut, Sprites, sway, useAnimations, useAtlas } from '@/stage/scene';
import { sceneries } from '../art/lands/sceneries';
import { mapSheets } from '../art/mapSheets';
import type { HeroId, LandId } from '../content/ids';
import { largestMapZoom, type MapSpot, roomPoint } from './mapLayout';
import { emptyPlaces, paintChart, paintLandmarks, paintPage } from './paintMap';
import { alongTrail, chart, type MapRoom, type Progress } from './trails';

export interface MapSceneProps extends Progress {
  readonly land: LandId;
  readonly hero: HeroId;
  readonly rooms: readonly MapRoom[];
  readonly selected?: MapSpot | undefined;
}

const BEFORE_THE_START: Point = { x: -58, y: 70 };
const WALK_SECONDS = 0.6;
const STRIDES = 4;
/** The token's feet are this far below the middle of its room. */
const FOOTING = 16;

export function MapScene({
  land,
  hero,
  rooms,
  path,
  current,
  choices,
  selected,
}: MapSceneProps): ReactNode {
  const zoom = useStore(useCamera().store, ({ viewport }) => largestMapZoom(viewport));
  const atlas = useAtlas(mapSheets[land], zoom);
  const charted = useMemo(
    () => chart(rooms, { path, current, choices }),
    [rooms, path, current, choices],
  );
  const landmarks = useMemo(() => emptyPlaces(charted), [charted]);

  const { x, y } = current ? roomPoint(current) : BEFORE_THE_START;
  const walks = useAnimations<Point>();
  const stoodAt = useRef({ x, y });
  useLayoutEffect(() => {
    // Only a step up the page is walked: a new land puts the token back at the foot.
    if (y < stoodAt.current.y) walks.start(stoodAt.current, WALK_SECONDS);
    stoodAt.current = { x, y };
  }, [walks, x, y]);

  return (
    <Sprites
      atlas={atlas}
      order={0}
      paint={(pen, frame) => {
        paintPage(pen, frame.view);
        paintLandmarks(pen, landmarks, frame.view);

        const walk = frame.reducedMotion ? undefined : walks.playing().at(-1);
        const occupied = walk ? undefined : current;
        paintChart(pen, charted, { selected, occupied, ground: sceneries[land].clearing }, frame);

        const at = walk ? alongTrail(walk.effect, { x, y }, easeInOut(walk.share)) : { x, y };
        const stride = (walk?.share ?? 0) * STRIDES;
        pen.sprite(hero, {
          x: at.x,
          y: at.y + FOOTING - 7 * arc(stride % 1),
          flip: walk !== undefined && x < walk.effect.x,
          turn: 6 * sway(stride, 2),
          stretch: 1 + 0.02 * sway(frame.ambient, 2.6),
        });
        return walk ? 'busy' : 'ambient';
      }}
    />
  );
}
