import * as v from 'valibot';
import { count, integer } from './save/fields';
import { type Troops, troopsSchema } from './troops';

// What the battle feature is asked and what it answers. The world asks, and saves the answers.

export interface Side {
  readonly troops: Troops;
  /** They add power and share the losses, but their dead are not this side's. */
  readonly allies?: Troops;
  readonly isHungry?: boolean;
  readonly commanderPercent?: number;
}

export interface Battlefield {
  readonly attacker: Side;
  readonly defender: Side;
  /** The defender's. Zero in the field. */
  readonly wallPercent: number;
}

const sideResultSchema = v.object({
  troops: troopsSchema,
  allies: count,
  losses: troopsSchema,
  power: count,
  /** In thousandths: −31 is −3.1%. */
  luck: integer,
  condition: v.picklist(['fed', 'hungry']),
  conditionPercent: count,
  commanderPercent: count,
});

export const battleResultSchema = v.object({
  winner: v.picklist(['attacker', 'defender']),
  attacker: sideResultSchema,
  defender: sideResultSchema,
  wallPercent: count,
  /** What the attacker's siege left of it. */
  wallPercentLeft: count,
});

export type SideResult = v.InferOutput<typeof sideResultSchema>;

export type BattleResult = v.InferOutput<typeof battleResultSchema>;

export interface Span {
  readonly least: number;
  readonly most: number;
}

export interface SideForecast {
  /** Before luck. */
  readonly power: number;
  readonly powerSpan: Span;
  readonly losses: Span;
  readonly conditionPercent: number;
}

export interface Forecast {
  /** The attacker's, from 0 to 1. It is exact: every pair of lucks is counted. */
  readonly chance: number;
  readonly attacker: SideForecast;
  readonly defender: SideForecast;
  readonly wallPercent: number;
  readonly wallPercentLeft: number;
}

export interface Battles {
  readonly resolve: (field: Battlefield, seed: number) => BattleResult;
  readonly forecast: (field: Battlefield) => Forecast;
  /** The fewest soldiers, mixed like the attacker's, who win 9 times in 10. */
  readonly needed: (field: Battlefield) => number;
}
