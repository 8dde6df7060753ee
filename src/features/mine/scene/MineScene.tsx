import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { SECOND } from '@/core/time/units';
import { type Frame, Sprites, useAnimations, useAtlas } from '@/stage/scene';
import { useLiveEvents, useMoment, useReducedMotion } from '@/ui/services';
import { commonSheet } from '../art/commonSheet';
import { lookSheets } from '../art/lookSheets';
import { gridOf } from '../rules/queries/ground';
import type { Season } from '../rules/state';
import type { Mine } from '../store';
import { type Happening, happeningOf, SECONDS } from './happenings';
import type { Marks } from './marks';
import { paintPlace, paintPlay } from './paint/layers';
import type { Shot } from './paint/shot';

/** The zoom up to which the pictures stay sharp. Scenery is large, and can be a little softer. */
const SHARP = { place: 1.25, play: 1.5 } as const;

interface MineSceneProps {
  readonly mine: Mine;
  readonly marks: Marks;
}

function ArenaScene({
  mine,
  marks,
  season,
}: MineSceneProps & { readonly season: Season }): ReactNode {
  const grid = gridOf(season.arena);
  const play = useAtlas(commonSheet, SHARP.play);
  const place = useAtlas(lookSheets[grid.layout.look], SHARP.place);
  const animations = useAnimations<Happening>();
  const reducedMotion = useReducedMotion();

  // Events come before the render that they cause, so `grid` is still the one from before them.
  useLiveEvents(mine.events, (event) => {
    const happening = reducedMotion ? undefined : happeningOf(event, grid);
    if (happening) animations.start(happening, SECONDS[happening.type]);
  });

  // With reduced motion nothing else asks for frames, yet a job's bar has to fill.
  const needsTicks = reducedMotion && season.arena.jobs.length > 0;
  useMoment(({ now }) => needsTicks && Math.floor(now / SECOND));

  const shotOf = (frame: Frame): Shot => ({
    ...frame,
    season,
    grid,
    marks,
    playing: animations.playing(),
  });

  return (
    <>
      <Sprites atlas={place} order={0} paint={(pen, frame) => paintPlace(pen, shotOf(frame))} />
      <Sprites atlas={play} order={1} paint={(pen, frame) => paintPlay(pen, shotOf(frame))} />
    </>
  );
}

export function MineScene({ mine, marks }: MineSceneProps): ReactNode {
  const season = useStore(mine.store, (state) => state.season);
  if (!season) return null;
  return (
    <ArenaScene
      key={`${season.number}:${season.arena.number}`}
      mine={mine}
      marks={marks}
      season={season}
    />
  );
}
