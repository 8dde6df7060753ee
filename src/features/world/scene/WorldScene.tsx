import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Point } from '@/core/geometry';
import { Sprites, useAnimations, useAtlas } from '@/stage/scene';
import { useLiveEvents, useMoment, useReducedMotion } from '@/ui/services';
import { landSheet } from '../art/land/landSheet';
import type { World } from '../store';
import { figuresAmong, marchColumn, raidColumn } from './columns';
import { pointOf } from './layout';
import { paintLand } from './paintLand';
import { CLASH_SECONDS, paintClash, paintColumns, paintTrail } from './paintMarches';
import { paintPlaces, paintPointer } from './paintPlaces';
import { placeSheetOf } from './placeSheet';
import { sceneryOf } from './scenery';
import { paintRipples } from './streams';
import { useMarchClock } from './useMarchClock';

const SHARP_UP_TO_ZOOM = 1.25;

interface WorldSceneProps {
  readonly world: World;
  /** The id of the target whose window is open. */
  readonly selected: string | undefined;
  /** The id of the target that the tutorial points at. */
  readonly pointer: string | undefined;
}

export function WorldScene({ world, selected, pointer }: WorldSceneProps): ReactNode {
  const { map } = world;
  const { marches, raid } = useStore(world.store);
  // Points come and go, and camps are rebuilt, by the clock alone.
  useMoment(() =>
    world
      .targets()
      .map(({ id, standing }) => id + standing.kind)
      .join(),
  );
  const places = [map.home, ...world.targets()].toSorted((a, b) => a.y - b.y);
  const pointedAt = places.find(({ id }) => id === pointer);
  const marchTime = useMarchClock(marches.some(({ phase }) => phase !== 'gathering'));

  const reducedMotion = useReducedMotion();
  const clashes = useAnimations<Point>();
  useLiveEvents(world.events, (event) => {
    if (reducedMotion) return;
    if (event.type === 'battleResolved') clashes.start(pointOf(event.target), CLASH_SECONDS);
    if (event.type === 'raidResolved') clashes.start(pointOf(map.home), CLASH_SECONDS);
  });

  const { sprites, names } = placeSheetOf(map);
  const land = useAtlas(landSheet, SHARP_UP_TO_ZOOM);
  const figures = useAtlas(sprites, SHARP_UP_TO_ZOOM);
  return (
    <>
      <Sprites
        atlas={land}
        order={0}
        fixed
        paint={(pen, frame) => {
          paintLand(pen, sceneryOf(map), frame);
          return 'still';
        }}
      />
      <Sprites
        atlas={land}
        order={1}
        paint={(pen, frame) => {
          for (const stream of sceneryOf(map).streams) paintRipples(pen, stream, frame);
          return 'ambient';
        }}
      />
      <Sprites
        atlas={figures}
        order={2}
        paint={(pen, frame) => {
          const now = marchTime(frame);
          const most = figuresAmong(marches.length);
          const columns = marches.map((march) => marchColumn(march, map.home, now, most));
          if (raid) columns.unshift(raidColumn(raid, map.home, now));
          for (const column of columns) paintTrail(pen, column, frame);
          paintPlaces(pen, { places, names, selected }, frame);
          paintColumns(pen, columns, frame);
          const playing = clashes.playing();
          for (const { effect, age } of playing) paintClash(pen, effect, age);
          if (pointedAt) paintPointer(pen, pointedAt, frame);
          return playing.length > 0 ? 'busy' : 'ambient';
        }}
      />
    </>
  );
}
