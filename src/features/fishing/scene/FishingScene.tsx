import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { useStore } from 'zustand';
import { useCamera } from '@/stage';
import { type Frame, type Motion, type Pen, Sprites, useAnimations, useAtlas } from '@/stage/scene';
import { fishSheets } from '../art/fishSheets';
import { scenerySheets } from '../art/scenerySheets';
import { skySheet } from '../art/skySheet';
import { tackleSheet } from '../art/tackleSheet';
import { WATERS } from '../content/waters';
import type { CastEvent } from '../rules/cast/state';
import { lureOf, rodOf } from '../rules/gear';
import { boatOf, bobberOf } from '../rules/queries/looks';
import { isLesson } from '../rules/cast/conditions';
import { activeWeather, timeOfDay } from '../rules/sky';
import { waterOf } from '../rules/waters';
import type { Fishing } from '../store';
import { lightOf } from './light';
import { paintAngler } from './paintAngler';
import {
  type Effect,
  EFFECT_SECONDS,
  effectsOf,
  paintCurrents,
  paintEffects,
} from './paintEffects';
import { paintFish, paintFishSigns, paintGlows } from './paintFish';
import { paintHeavens, paintWeather } from './paintHeavens';
import { paintLine } from './paintLine';
import { paintBanks, paintSky, paintWater, paintWeedBed } from './paintScenery';
import type { TacklePen } from './pens';
import type { Shot } from './shot';
import { useShot } from './useShot';

type Painter<Name extends string> = (pen: Pen<Name>, frame: Frame) => Motion;

interface FishingSceneProps {
  readonly fishing: Fishing;
  /** Behind a menu the picture stands still, and costs nothing. */
  readonly isPlaying: boolean;
}

export function FishingScene({ fishing, isPlaying }: FishingSceneProps): ReactNode {
  const { angler } = fishing;
  const state = useStore(fishing.store);
  const water = waterOf(state);
  const { twist } = WATERS[water];
  const outfit = {
    boat: boatOf(state),
    bobber: bobberOf(state),
    rod: rodOf(state),
    lure: lureOf(state),
    lantern: state.lantern,
  };

  const sky = useAtlas(skySheet, 0.9);
  const scenery = useAtlas(scenerySheets[water], 1.3);
  const fish = useAtlas(fishSheets[water], 1.7);
  const tackle = useAtlas(tackleSheet, 1.4);

  const camera = useCamera();
  const shot = useShot(angler, {
    water,
    isLesson: isLesson(state),
    light: lightOf(timeOfDay(state), activeWeather(state)),
  });
  const effects = useAnimations<Effect>();
  const showEvent = useEffectEvent((event: CastEvent) => {
    for (const effect of effectsOf(event, shot(), camera.view()))
      effects.start(effect, EFFECT_SECONDS);
  });
  useEffect(() => angler.events.onAny((event) => showEvent(event)), [angler]);

  const layer =
    <Name extends string>(
      paint: (pen: Pen<Name>, frame: Frame, now: Shot) => void,
    ): Painter<Name> =>
    (pen, frame) => {
      paint(pen, frame, shot());
      return 'still';
    };

  function paintForeground(pen: TacklePen, frame: Frame): Motion {
    const now = shot();
    const tip = paintAngler(pen, frame, now, outfit);
    paintWeather(pen, frame, now.light);
    paintLine({ pen, frame, shot: now, outfit, tip });
    paintFishSigns(pen, now);
    paintEffects(pen, effects);
    if (effects.playing().length > 0) return 'busy';
    return isPlaying ? 'ambient' : 'still';
  }

  return (
    <>
      <Sprites atlas={sky} order={0} paint={layer(paintSky)} />
      <Sprites
        atlas={tackle}
        order={1}
        paint={layer((pen, frame, { light }) => paintHeavens(pen, frame, light, angler.playTime()))}
      />
      <Sprites atlas={scenery} order={2} paint={layer(paintWater)} opaque />
      <Sprites
        atlas={scenery}
        order={3}
        paint={layer((pen, frame, now) => {
          paintBanks(pen, frame, now);
          if (twist === 'weed') paintWeedBed(pen, frame, now);
        })}
      />
      <Sprites
        atlas={tackle}
        order={4}
        paint={layer((pen, frame, now) => {
          paintCurrents(pen, frame, twist);
          paintGlows(pen, frame, now, water);
        })}
      />
      <Sprites
        atlas={fish}
        order={5}
        paint={layer((pen, frame, now) => paintFish(pen, frame, now, water))}
      />
      <Sprites atlas={tackle} order={6} paint={paintForeground} />
    </>
  );
}
