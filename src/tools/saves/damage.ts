import { keysOf } from '@/core/collections';
import type { Random } from '@/core/random';

type Holder = Record<string, unknown>;

/** One value in a parsed save, and where it lies. */
interface Spot {
  readonly holder: Holder;
  readonly key: string;
  readonly path: string;
}

export interface Damaged {
  readonly text: string;
  readonly what: string;
}

const isHolder = (value: unknown): value is Holder => typeof value === 'object' && value !== null;

const spotsIn = (holder: Holder, above = ''): Spot[] =>
  Object.entries(holder).flatMap(([key, value]) => {
    const path = `${above}/${key}`;
    return [{ holder, key, path }, ...(isHolder(value) ? spotsIn(value, path) : [])];
  });

const valueAt = ({ holder, key }: Spot): unknown => holder[key];

/** Each field has the same chance, or the hundreds of ids in one list would take every hit. */
function pickSpot(
  random: Random,
  save: Holder,
  suits: (value: unknown) => boolean = () => true,
): Spot {
  const fieldOf = ({ path }: Spot): string => path.replaceAll(/\/\d+/g, '');
  const spots = spotsIn(save).filter((spot) => suits(valueAt(spot)));
  const field = random.pick([...new Set(spots.map(fieldOf))]);
  return random.pick(spots.filter((spot) => fieldOf(spot) === field));
}

function put({ holder, key, path }: Spot, value: unknown): string {
  holder[key] = value;
  return `${path} = ${JSON.stringify(value).slice(0, 60)}`;
}

const isNumber = (value: unknown): boolean => typeof value === 'number';
const isText = (value: unknown): boolean => typeof value === 'string';

const OF_EVERY_TYPE = [null, true, 7, 'text', [], [null], {}];
const HUGE = [1e3, 1e6, 1e9, 1e12, 1e15, Number.MAX_SAFE_INTEGER, 1e308];
const TOO_SMALL = [0, 0.5, -1, -1e9, -1e308];
const STRANGE_IDS = ['', 'noSuchThing', 'constructor', '__proto__', '<b>🐟</b>'];

/** Each changes `save`, and says how. `other` is another real save. */
const EDITS = {
  missingField: (random, save) => {
    const { holder, key, path } = pickSpot(random, save);
    if (Array.isArray(holder)) holder.splice(Number(key), 1);
    else delete holder[key];
    return `${path} is missing`;
  },
  wrongType: (random, save) => put(pickSpot(random, save), random.pick(OF_EVERY_TYPE)),
  hugeNumber: (random, save) => put(pickSpot(random, save, isNumber), random.pick(HUGE)),
  negativeNumber: (random, save) => put(pickSpot(random, save, isNumber), random.pick(TOO_SMALL)),
  strangeId: (random, save) => put(pickSpot(random, save, isText), random.pick(STRANGE_IDS)),
  repeatedItems: (random, save) => {
    const spot = pickSpot(random, save, (value) => Array.isArray(value) && value.length > 0);
    return put(spot, [valueAt(spot), valueAt(spot)].flat());
  },
  sectionsDisagree: (random, save, other) => {
    const isSection = ({ path }: Spot): boolean => /^\/sections\/\w+$/.test(path);
    const spot = random.pick(spotsIn(save).filter(isSection));
    const twin = spotsIn(other).find(({ path }) => path === spot.path);
    return put(spot, twin ? valueAt(twin) : null);
  },
} satisfies Record<string, (random: Random, save: Holder, other: Holder) => string>;

export const DAMAGES = ['cutOff', ...keysOf(EDITS)] as const;

export function damage(
  random: Random,
  saves: readonly string[],
  kind = random.pick(DAMAGES),
): Damaged {
  const [text = '', other = text] = random.shuffled(saves);
  if (kind === 'cutOff') {
    const length = random.integer(0, text.length - 1);
    return { text: text.slice(0, length), what: `cut off at ${length}` };
  }
  const save = JSON.parse(text) as Holder;
  const what = EDITS[kind](random, save, JSON.parse(other) as Holder);
  return { text: JSON.stringify(save), what };
}
