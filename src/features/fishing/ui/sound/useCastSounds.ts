import { useEffect } from 'react';
import { lerp } from '@/core/geometry';
import type { Sound } from '@/platform/audio/sound';
import { allOf } from '@/platform/page';
import { useServices } from '@/ui/services';
import { RARITIES } from '../../content/species';
import type { Cast, CastEvent } from '../../rules/cast/state';
import { isBoss, rankOf } from '../../rules/fish';
import { useFishing } from '../context';
import { fishingSounds as sounds } from './sounds';

const PLAIN_SOUNDS: Partial<Record<CastEvent['type'], Sound>> = {
  thrown: sounds.throw,
  splashed: sounds.splash,
  twitched: sounds.twitch,
  nibbled: sounds.nibble,
  left: sounds.shrug,
  bit: sounds.bite,
  hooked: sounds.hook,
  recalled: sounds.recall,
  strained: sounds.strain,
  slackened: sounds.slack,
  rallied: sounds.boss,
};

function soundOf(event: CastEvent, { visitor }: Cast): Sound | undefined {
  switch (event.type) {
    case 'noticed':
      return visitor && isBoss(visitor.fish.species) ? sounds.boss : undefined;
    case 'told':
      return event.move === 'rush' ? sounds.rush : sounds.tell;
    case 'moved':
      if (event.move === 'leap' || event.after === 'leap') return sounds.leap;
      return event.move === 'swim' ? undefined : sounds.run;
    case 'landed':
      return rankOf(event.landing.fish.species) >= RARITIES.indexOf('rare')
        ? sounds.landPrize
        : sounds.land;
    case 'lost':
      return event.loss === 'snapped' || event.loss === 'snappedInRun'
        ? sounds.snap
        : sounds.escape;
    default:
      return PLAIN_SOUNDS[event.type];
  }
}

const CLICKS_IN_A_SPOOL = 70;

/** The reel clicks as line comes in, and the drag as it goes out. */
function clickBetween({ fight: now }: Cast, { fight: before }: Cast): Sound | undefined {
  if (!now || !before) return undefined;
  const turned =
    Math.floor(now.distance * CLICKS_IN_A_SPOOL) - Math.floor(before.distance * CLICKS_IN_A_SPOOL);
  if (turned === 0) return undefined;
  return turned < 0 ? sounds.reelClick : sounds.dragClick;
}

/** The line sings higher and louder as it tightens, and the swing rises with its power. */
function songOf({ phase, power, fight }: Cast): { pitch: number; level: number } | undefined {
  if (phase === 'charge') return { pitch: lerp(150, 420, power), level: 0.05 };
  if (phase !== 'reel' || !fight || fight.frozen) return undefined;
  const { tension, strain } = fight;
  return { pitch: 170 * 2 ** (2.3 * tension + 0.6 * strain), level: 0.11 * tension ** 2 };
}

export function useCastSounds(isPlaying: boolean): void {
  const { angler } = useFishing();
  const { speaker } = useServices();

  useEffect(() => {
    if (!isPlaying) return undefined;
    const line = speaker.hold('triangle');
    const play = (sound: Sound | undefined): void => sound && speaker.play(sound);
    return allOf(
      line.stop,
      angler.events.onAny((event) => play(soundOf(event, angler.store.getState()))),
      angler.store.subscribe((cast, before) => {
        const song = songOf(cast);
        if (song) line.tune(song);
        else line.stop();
        play(clickBetween(cast, before));
      }),
    );
  }, [angler, speaker, isPlaying]);
}
