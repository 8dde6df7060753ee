import * as v from 'valibot';

/** Past any date that a device can be set to, and far enough from overflow that play can't reach it. */
const LARGEST_COUNT = 2 ** 49;

/** A whole number from zero up: coins, levels, durations, moments of game time. */
export const count = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(LARGEST_COUNT));

/** For a count that the rules multiply: fights won, a level. */
export const smallCount = v.pipe(count, v.maxValue(2 ** 24));

/** For what can be negative: Strength, luck, a date. */
export const integer = v.pipe(v.number(), v.safeInteger());

export const finite = v.pipe(v.number(), v.finite());

/** Any text, not a list of known ids: an id from another release has to survive the next save. */
export const contentId = v.pipe(v.string(), v.nonEmpty(), v.maxLength(64));

/** Room for more of a kind of content than any release will have. */
export const MOST_IDS = 200;

export const boundedList = <Item extends v.GenericSchema>(
  item: Item,
  most: number,
): v.GenericSchema<v.InferInput<Item>[], v.InferOutput<Item>[]> =>
  v.pipe(v.array(item), v.maxLength(most));

/** The rules find these by id, and would never get past a twin. */
export const listById = <Item extends v.GenericSchema<unknown, { readonly id: number }>>(
  item: Item,
  most: number,
): v.GenericSchema<v.InferInput<Item>[], v.InferOutput<Item>[]> =>
  v.pipe(
    boundedList(item, most),
    v.check((items) => new Set(items.map(({ id }) => id)).size === items.length),
  );

/** How many there are of each content id. */
export const tally = v.pipe(v.record(contentId, count), v.maxEntries(500));
