import { type ReactNode, useEffect } from 'react';
import { useStore } from 'zustand';
import { keysOf } from '@/core/collections';
import type { Events } from '@/core/events';
import { useCamera } from '@/stage';
import { type Animations, Sprites, useAnimations, useAtlas } from '@/stage/scene';
import { effectSheet } from '../art/effects';
import { LARGE_PRINT, SMALL_PRINT } from '../art/puppetSheets';
import { type TroupeId, TROUPES } from '../art/troupes';
import type { EnemyId, HeroId, LandId } from '../content/ids';
import { type Actor, cuesOf } from './actor';
import type { Cue } from './cues';
import { FightBackdrop } from './FightBackdrop';
import { fightLayout } from './fightLayout';
import { paintCue, paintFooting } from './paintCues';
import { paintPuppet } from './paintPuppet';
import { CUE_SECONDS } from './pose';

export interface FightSceneProps {
  readonly land: LandId;
  readonly hero: HeroId;
  readonly heroDead?: boolean;
  /** Left to right, the dead included. */
  readonly enemies: readonly { readonly id: EnemyId; readonly dead: boolean }[];
  /** The places of the enemies that are lit as targets. */
  readonly targets?: readonly number[];
  readonly cues: Events<Cue>;
  /** 2 plays every cue twice as fast. */
  readonly speed?: number;
}

/** On a playfield narrower than this, figures stay small. */
const LARGE_PRINT_FROM = 600;

interface TroupeProps {
  readonly troupe: TroupeId;
  readonly actors: readonly Actor[];
  readonly animations: Animations<Cue>;
}

function Troupe({ troupe, actors, animations }: TroupeProps): ReactNode {
  const print = useStore(useCamera().store, ({ viewport }) =>
    viewport.width < LARGE_PRINT_FROM ? SMALL_PRINT : LARGE_PRINT,
  );
  const atlas = useAtlas(print.sheets[troupe], print.zoom);
  const backToFront = actors.toSorted((one, other) => one.stand.feet.y - other.stand.feet.y);
  return (
    <Sprites
      atlas={atlas}
      order={troupe === 'heroes' ? 4 : 3}
      paint={(pen, frame) => {
        const playing = animations.playing();
        for (const actor of backToFront) paintPuppet(pen, actor, playing, frame);
        return playing.length > 0 ? 'busy' : 'ambient';
      }}
    />
  );
}

export function FightScene({
  land,
  hero,
  heroDead = false,
  enemies,
  targets = [],
  cues,
  speed = 1,
}: FightSceneProps): ReactNode {
  const viewport = useStore(useCamera().store, (camera) => camera.viewport);
  const effects = useAtlas(effectSheet, 1.3);
  const animations = useAnimations<Cue>();

  useEffect(
    () => cues.onAny((cue) => animations.start(cue, CUE_SECONDS[cue.type] / speed)),
    [cues, animations, speed],
  );

  const layout = fightLayout(
    viewport,
    hero,
    enemies.map(({ id }) => id),
  );
  const actors: Actor[] = [
    { who: 'hero', id: hero, stand: layout.hero, dead: heroDead, targeted: false },
    ...enemies.flatMap(({ id, dead }, who) => {
      const stand = layout.enemies[who];
      return stand ? [{ who, id, stand, dead, targeted: targets.includes(who) }] : [];
    }),
  ];

  return (
    <>
      <FightBackdrop land={land} horizon={layout.horizon} />
      <Sprites
        atlas={effects}
        order={2}
        paint={(pen, { ambient }) => {
          for (const actor of actors) paintFooting(pen, actor, animations.playing(), ambient);
          return 'still';
        }}
      />
      {keysOf(TROUPES).map((troupe) => {
        const members = actors.filter(({ id }) => id in TROUPES[troupe]);
        return (
          members.length > 0 && (
            <Troupe key={troupe} troupe={troupe} actors={members} animations={animations} />
          )
        );
      })}
      <Sprites
        atlas={effects}
        order={5}
        paint={(pen, { reducedMotion }) => {
          const playing = animations.playing();
          for (const actor of actors) {
            for (const cue of cuesOf(actor, playing)) paintCue(pen, actor, cue, reducedMotion);
          }
          return playing.length > 0 ? 'busy' : 'still';
        }}
      />
    </>
  );
}
