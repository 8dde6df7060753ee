import { isOneOf, keysOf, range } from '@/core/collections';
import { type ArenaMap, LOOK_IDS } from '../../content/looks';
import { SHAPES } from '../../content/objects';
import {
  type Cell,
  cellId,
  cellsOf,
  isOre,
  type Layout,
  type MineObject,
  placeObject,
} from './layout';

const OPEN = '..';
const START = '@@';
/** The cells of a big object other than its top left one. */
const COVERED = '++';
const SYMBOL_AND_LEVEL = /^(\D+)([1-9]\d?)?$/;

const KINDS = new Map(keysOf(SHAPES).map((kind) => [SHAPES[kind].symbol, kind]));

export interface TextError {
  readonly code: 'raggedRow' | 'unknownSymbol' | 'brokenFootprint' | 'notOneStart';
  readonly cells: readonly Cell[];
}

interface Token extends Cell {
  readonly text: string;
}

function objectOf(token: Token): MineObject | undefined {
  const [, symbol = '', level = '1'] = SYMBOL_AND_LEVEL.exec(token.text) ?? [];
  const kind = KINDS.get(symbol);
  return kind && placeObject(kind, token, Number(level));
}

const tokenRows = (text: string): Token[][] =>
  text
    .trim()
    .split('\n')
    .map((row, y) => (row.match(/\S+/g) ?? []).map((word, x) => ({ x, y, text: word })));

const cellOf = ({ x, y }: Cell): Cell => ({ x, y });

/** Never fails: a symbol from another release reads as open ground, so the arena stays playable. */
export function parseMap({ look, direction, text }: ArenaMap): Layout {
  const rows = tokenRows(text);
  const tokens = rows.flat();
  return {
    look: isOneOf(LOOK_IDS, look) ? look : LOOK_IDS[0],
    direction,
    width: rows[0]?.length ?? 0,
    height: rows.length,
    start: cellOf(tokens.find((token) => token.text === START) ?? { x: 0, y: 0 }),
    objects: tokens.flatMap((token) => objectOf(token) ?? []),
  };
}

/** What `parseMap` passes over in silence. */
export function findTextErrors(map: ArenaMap): TextError[] {
  const rows = tokenRows(map.text);
  const tokens = rows.flat();
  const { width, objects } = parseMap(map);
  const covered = new Set(objects.flatMap((object) => cellsOf(object).slice(1).map(cellId)));
  const starts = tokens.filter(({ text }) => text === START);
  const faults: [TextError['code'], Token[]][] = [
    ['raggedRow', rows.filter((row) => row.length !== width).flat()],
    [
      'unknownSymbol',
      tokens.filter((token) => ![OPEN, START, COVERED].includes(token.text) && !objectOf(token)),
    ],
    [
      'brokenFootprint',
      tokens.filter((token) => (token.text === COVERED) !== covered.has(cellId(token))),
    ],
  ];
  const errors = faults
    .filter(([, found]) => found.length > 0)
    .map(([code, found]) => ({ code, cells: found.map(cellOf) }));
  return starts.length === 1
    ? errors
    : [...errors, { code: 'notOneStart', cells: starts.map(cellOf) }];
}

export function printMap({ look, direction, width, height, start, objects }: Layout): ArenaMap {
  const words = new Map([[cellId(start), START]]);
  for (const object of objects) {
    for (const cell of cellsOf(object)) words.set(cellId(cell), COVERED);
    words.set(object.id, `${SHAPES[object.kind].symbol}${isOre(object) ? object.level : ''}`);
  }
  const rows = range(height).map((y) =>
    range(width).map((x) => words.get(cellId({ x, y })) ?? OPEN),
  );
  return { look, direction, text: rows.map((row) => row.join(' ')).join('\n') };
}
