import type { Sound } from '@/platform/audio/sound';
import type { StatusId } from '../../content/entries';
import { rulesOf } from '../../rules/copies';
import type { FightEvent } from '../../rules/fight/events';
import { HERO } from '../../rules/fight/state';
import type { PlaybackSpeed } from '../../rules/state';
import type { Cue, Who } from '../../scene/cues';
import { cardSounds } from '../sounds';

/** How one event is played back. */
interface Beat {
  /** Milliseconds until the next event, at the normal speed. */
  readonly length: number;
  readonly sound?: Sound;
  readonly cues?: readonly Cue[];
}

/** How many times faster than normal. An instant playback shows only where it ends. */
export const PACES: Readonly<Record<PlaybackSpeed, number>> = {
  slow: 0.55,
  normal: 1,
  fast: 2.2,
  instant: 4,
};

const AILMENTS: readonly StatusId[] = ['weak', 'vulnerable', 'frailty'];

export const isHarmful = (status: StatusId, amount: number): boolean =>
  amount < 0 || AILMENTS.includes(status);

const onStage = (place: number): Who => (place === HERO ? 'hero' : place - 1);

function hitSound(who: number, lost: number): Sound {
  if (lost === 0) return cardSounds.blocked;
  return who === HERO ? cardSounds.wound : cardSounds.strike;
}

export function beatOf(event: FightEvent): Beat {
  const who = onStage('who' in event ? event.who : HERO);
  switch (event.type) {
    case 'cardPlayed': {
      const { type, cast, delay } = rulesOf(event.card);
      const isBlow = type === 'attack' && delay <= cast;
      return { length: 140, sound: cardSounds.play, cues: isBlow ? [] : [{ type: 'cast', who }] };
    }
    case 'secondPassed':
      return { length: 190, sound: cardSounds.tick };
    case 'cardLanded': {
      const parries = event.parried.map((place): Cue => ({ type: 'parry', who: onStage(place) }));
      const isAttack = rulesOf(event.card).type === 'attack';
      const cues: Cue[] = isAttack ? [{ type: 'lunge', who }, ...parries] : parries;
      if (parries.length > 0) return { length: 320, sound: cardSounds.parry, cues };
      return { length: isAttack ? 200 : 60, cues };
    }
    case 'cardFizzled': {
      const cue: Cue = { type: 'fizzle', who: onStage(event.target ?? HERO) };
      return { length: 350, sound: cardSounds.fizzle, cues: [cue] };
    }
    case 'cardPiled':
      return event.pile === 'exhaust' ? { length: 80, sound: cardSounds.burn } : { length: 0 };
    case 'cardDrawn':
      return { length: 70, sound: cardSounds.draw };
    case 'cardShifted':
      return { length: 0, sound: cardSounds.draw };
    case 'reshuffled':
      return { length: 160, sound: cardSounds.shuffle };
    case 'enemyActed':
      return {
        length: 230,
        cues: [{ type: event.targets.includes(HERO) ? 'lunge' : 'cast', who }],
      };
    case 'stepSkipped':
      return { length: 250, sound: cardSounds.fizzle, cues: [{ type: 'fizzle', who }] };
    case 'triggered':
      return { length: 120, sound: cardSounds.relic };
    case 'damaged': {
      const amount = event.amount - event.blocked;
      const sound = hitSound(event.who, amount);
      return { length: 240, sound, cues: [{ type: 'hit', who, amount }] };
    }
    case 'bled':
    case 'blockShattered': {
      const amount = event.type === 'bled' ? event.amount : 0;
      return {
        length: 220,
        sound: hitSound(event.who, amount),
        cues: [{ type: 'hit', who, amount }],
      };
    }
    case 'blockGained':
      return { length: 200, sound: cardSounds.block, cues: [{ type: 'block', who }] };
    case 'healed':
    case 'cleansed':
      return { length: 180, sound: cardSounds.heal, cues: [{ type: 'heal', who }] };
    case 'statusGained': {
      const harmful = isHarmful(event.status, event.amount);
      const sound = harmful ? cardSounds.hex : cardSounds.boon;
      return { length: 200, sound, cues: [{ type: 'effect', who, harmful }] };
    }
    case 'staggered':
      return { length: 260, sound: cardSounds.stagger, cues: [{ type: 'stagger', who }] };
    case 'hastened':
      return { length: 200, sound: cardSounds.boon };
    case 'died':
      return { length: 420, sound: cardSounds.fall, cues: [{ type: 'fall', who }] };
    case 'fightEnded':
      return {
        length: 800,
        sound: event.outcome === 'won' ? cardSounds.victory : cardSounds.defeat,
      };
    case 'waited':
    case 'blockDecayed':
    case 'statusDecayed':
      return { length: 0 };
  }
}
