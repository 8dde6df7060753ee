import { useState } from 'react';
import { sounds, useToast } from '@/ui';
import { useSound } from '@/ui/services';
import type { FightAction } from '../../rules/fight/reducer';
import { type Fight, HERO, livingEnemies } from '../../rules/fight/state';
import { targetsOf } from '../../rules/queries/faces';
import { useTable } from '../run/table';
import { useRefusalText } from '../run/useRefusalText';
import { cardSounds } from '../sounds';

/** A hand slot, or the Wait button. */
type Pointed = number | 'wait';

export interface Controls {
  /** The slot whose card waits for a target, a second tap or a drop. */
  readonly picked: number | undefined;
  /** The enemy that a card would go at. It is remembered from card to card. */
  readonly aimed: number | undefined;
  /** Whether the picked card needs an enemy. */
  readonly isAiming: boolean;
  /** Whether it still waits to be shown one. A finger's first tap on an enemy does that. */
  readonly lacksTarget: boolean;
  /** What the player is thinking of doing, for foresight. */
  readonly considered: FightAction | undefined;
  readonly point: (at: Pointed | undefined) => void;
  readonly pick: (slot: number) => void;
  readonly aim: (who: number) => void;
  readonly cancel: () => void;
  /** A finger can't point, so its first press on anything only shows what would happen. */
  readonly pressCard: (slot: number, byFinger?: boolean) => void;
  readonly pressEnemy: (who: number, byFinger: boolean) => void;
  readonly play: (slot: number, target?: number) => void;
  readonly shift: (from: number, to: number) => void;
  readonly wait: () => void;
}

interface Lock {
  readonly isLocked: boolean;
  readonly hurry: () => void;
}

/** The one place where clicks, taps, drags and keys become actions. */
export function useControls(fight: Fight, { isLocked, hurry }: Lock): Controls {
  const { dispatch } = useTable();
  const describe = useRefusalText();
  const toast = useToast();
  const sound = useSound();
  const [pointed, point] = useState<Pointed>();
  const [picked, setPicked] = useState<number>();
  const [isTargetShown, setTargetShown] = useState(false);
  const [lastAimed, setAimed] = useState(HERO);
  const living = livingEnemies(fight);
  const aimed = living.includes(lastAimed) ? lastAimed : living[0];
  const takesTarget = (slot: number): boolean => targetsOf(fight, slot).length > 0;

  function take(action: FightAction): void {
    if (isLocked) return hurry();
    setPicked(undefined);
    const result = dispatch(action);
    if (result.ok) return;
    sound(sounds.refuse);
    toast(describe(result.refusal));
  }

  const playing = (slot: number, target = aimed): FightAction =>
    takesTarget(slot) ? { type: 'play', slot, target } : { type: 'play', slot };

  function pick(slot: number): void {
    if (isLocked) return hurry();
    sound(cardSounds.pick);
    setPicked(slot);
    setTargetShown(false);
  }

  function considered(): FightAction | undefined {
    const subject = picked ?? pointed;
    if (isLocked || fight.outcome || subject === undefined) return undefined;
    if (subject === 'wait') return { type: 'wait' };
    return fight.hand[subject] ? playing(subject) : undefined;
  }

  function aim(who: number): void {
    if (who === aimed || !living.includes(who)) return;
    sound(cardSounds.tick);
    setAimed(who);
  }

  function play(slot: number, target = aimed): void {
    if (target !== undefined) setAimed(target);
    take(playing(slot, target));
  }

  const isAiming = picked !== undefined && takesTarget(picked);
  return {
    picked,
    aimed,
    isAiming,
    lacksTarget: isAiming && !isTargetShown,
    considered: considered(),
    point,
    pick,
    aim,
    play,
    cancel: () => {
      if (isLocked) hurry();
      if (picked !== undefined) sound(cardSounds.draw);
      setPicked(undefined);
    },
    pressCard: (slot, byFinger) => {
      const waits = fight.hand[slot] && picked !== slot && (byFinger || takesTarget(slot));
      return waits ? pick(slot) : play(slot);
    },
    pressEnemy: (who, byFinger) => {
      if (picked === undefined) return;
      setTargetShown(true);
      return byFinger && who !== aimed ? aim(who) : play(picked, who);
    },
    shift: (from, to) => take({ type: 'shift', from, to }),
    wait: () => take({ type: 'wait' }),
  };
}
