import { mineCoin } from '@/art/items';
import { isOneOf } from '@/core/collections';
import { centreOf } from '@/core/geometry';
import type { Sound } from '@/platform/audio/sound';
import { type Camera, useGlide, useToWindow } from '@/stage';
import { sounds, useFlight } from '@/ui';
import { useLiveEvents, useSound } from '@/ui/services';
import { CHEST_IDS } from '../../content/objects';
import type { Drop, MineEvent } from '../../rules/events';
import type { Layout } from '../../rules/map/layout';
import { areaOf } from '../../scene/layout';
import { useMine } from '../context';
import { rewardDrawing } from '../rewards/rewardDrawing';
import { mineSounds } from '../sounds';
import { pastWorker } from './framing';

export const COIN_COUNTER = 'mineCoins';

const COINS_IN_A_FLIGHT = 6;

const SOUNDS: Readonly<Partial<Record<MineEvent['type'], Sound>>> = {
  jobStarted: mineSounds.dig,
  jobShortened: mineSounds.shovel,
  tntExploded: mineSounds.blast,
  workerBought: mineSounds.levelUp,
  workerUpgraded: mineSounds.levelUp,
  planMade: mineSounds.plan,
  planCancelled: mineSounds.cancel,
  arenaCompleted: mineSounds.fanfare,
  coinsReceived: sounds.reward,
};

function soundOf(event: MineEvent): Sound | undefined {
  if (event.type === 'dropCollected' && event.by !== 'sweep') {
    return event.drop.reward === 'coins' ? sounds.coin : mineSounds.pickUp;
  }
  if (event.type === 'oreCleared' && event.by !== 'tnt') {
    return isOneOf(CHEST_IDS, event.ore.kind) ? mineSounds.chest : mineSounds.crumble;
  }
  return SOUNDS[event.type];
}

/** Answers what happens in the mine with sound, flying rewards and the camera. */
export function useFeedback(camera: Camera, layout: Layout): void {
  const play = useSound();
  const fly = useFlight();
  const glideTo = useGlide(camera);
  const toWindow = useToWindow(camera);

  function flyToCounter(drop: Drop): void {
    fly({
      from: toWindow(centreOf(areaOf(drop.cell))),
      to: drop.reward === 'coins' ? COIN_COUNTER : 'inventory',
      picture: rewardDrawing(drop.reward),
      count: Math.min(drop.amount, 3),
    });
  }

  useLiveEvents(useMine().events, (event) => {
    const sound = soundOf(event);
    if (sound) play(sound);
    if (event.type === 'dropCollected' && event.by !== 'sweep') flyToCounter(event.drop);
    if (event.type === 'workerBought' || event.type === 'workerUpgraded') {
      glideTo(pastWorker(layout, event.cell, camera.view()));
    }
    if (event.type === 'coinsReceived') {
      const from = document.activeElement ?? document.body;
      fly({ from, to: COIN_COUNTER, picture: mineCoin, count: COINS_IN_A_FLIGHT });
    }
  });
}
