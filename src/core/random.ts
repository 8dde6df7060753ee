import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import * as v from 'valibot';
import { sum } from './collections';
import { hashText } from './hash';

export const randomStateSchema = v.pipe(
  v.array(v.pipe(v.number(), v.integer(), v.minValue(-(2 ** 31)), v.maxValue(2 ** 32))),
  v.length(4),
);

/** A generator's state, as plain JSON: it is saved with the game, so a reload rerolls nothing. */
export type RandomState = v.InferOutput<typeof randomStateSchema>;

export interface Random {
  /** From 0, inclusive, to 1, exclusive. */
  readonly share: () => number;
  readonly between: (least: number, most: number) => number;
  /** Both ends included. */
  readonly integer: (least: number, most: number) => number;
  readonly chance: (probability: number) => boolean;
  readonly pick: <Item>(items: readonly Item[]) => Item;
  readonly weighted: <Item>(items: readonly Item[], weightOf: (item: Item) => number) => Item;
  readonly shuffled: <Item>(items: readonly Item[]) => Item[];
}

/** Each name gives its own stream, so drawing more from one never shifts another. */
export function seedStream(...name: readonly (string | number)[]): RandomState {
  const generator = xoroshiro128plus(hashText(JSON.stringify(name)));
  // Fresh from similar seeds, this generator's first numbers are similar too.
  generator.jump();
  return [...generator.getState()];
}

/** Draws from `state` and advances it in place. In a reducer, pass the draft's own. */
export function randomFrom(state: RandomState): Random {
  function draw(distribution: (generator: RandomGenerator) => number): number {
    const generator = xoroshiro128plusFromState(state);
    const value = distribution(generator);
    generator.getState().forEach((word, index) => (state[index] = word));
    return value;
  }

  const share = (): number => draw(uniformFloat64);

  const integer = (least: number, most: number): number =>
    draw((generator) => uniformInt(generator, least, most));

  function weighted<Item>(items: readonly Item[], weightOf: (item: Item) => number): Item {
    let left = share() * sum(items.map(weightOf));
    const candidates = items.filter((item) => weightOf(item) > 0);
    const chosen = candidates.find((item) => (left -= weightOf(item)) < 0) ?? candidates.at(-1);
    if (chosen === undefined) throw new Error('There is nothing to choose from');
    return chosen;
  }

  return {
    share,
    integer,
    weighted,
    between: (least, most) => least + share() * (most - least),
    chance: (probability) => share() < probability,
    pick: (items) => weighted(items, () => 1),
    shuffled: (items) => {
      const rest = [...items];
      return items.flatMap(() => rest.splice(integer(0, rest.length - 1), 1));
    },
  };
}

/** A throwaway stream for what is worked out afresh each time: a map, a drawing. */
export const seededRandom = (...name: readonly (string | number)[]): Random =>
  randomFrom(seedStream(...name));
