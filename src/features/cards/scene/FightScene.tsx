import type { ReactNode } from 'react';
import type { Events } from '@/core/events';
import type { EnemyId, HeroId, LandId } from '../content/ids';
import type { Cue } from './cues';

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

export function FightScene(_props: FightSceneProps): ReactNode {
  return null;
}
