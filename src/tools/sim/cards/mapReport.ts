import { range } from '@/core/collections';
import { ROOM_TYPES, type RoomType } from '@/features/cards/content/ids';
import { COLUMNS, type LandMap, ROWS } from '@/features/cards/rules/map/layout';
import { setupOf } from '@/features/cards/rules/run/begin';
import { mapOf } from '@/features/cards/rules/run/rooms';
import type { Report } from '../report';

const LETTERS: Readonly<Record<RoomType, string>> = {
  start: 'S',
  fight: 'f',
  elite: 'E',
  event: '?',
  riskyEvent: '!',
  merchant: '$',
  enchanter: '*',
  campfire: '^',
  chest: 'C',
  boss: 'B',
};

const COLUMN_WIDTH = 4;

const placeOf = (column: number): number => (column - 1) * COLUMN_WIDTH;

/** The paths up from a row, then the row itself. */
function printRow(map: LandMap, row: number): string[] {
  const blank = (): string[] => range(placeOf(COLUMNS) + 1).map(() => ' ');
  const [paths, rooms] = [blank(), blank()];
  for (const { column, type, next } of map.filter((room) => room.row === row)) {
    rooms[placeOf(column)] = LETTERS[type];
    for (const to of next)
      paths[placeOf((column + to) / 2)] = to === column ? '|' : to > column ? '/' : '\\';
  }
  return [`    ${paths.join('')}`, `${String(row).padStart(2)}  ${rooms.join('')}`].map((line) =>
    line.trimEnd(),
  );
}

/** The first land's map, as a run on this seed would have it. */
export const mapReport: Report = ({ seed }) => {
  const map = mapOf({ setup: setupOf({ hero: 'ilya', seed }), land: 0 });
  return {
    figures: ROOM_TYPES.map((type) => ({
      name: `${LETTERS[type]} ${type}`,
      value: map.filter((room) => room.type === type).length,
    })),
    lines: range(ROWS).flatMap((index) => printRow(map, ROWS - index)),
    json: { seed, rooms: map.map(({ row, column, type, next }) => ({ row, column, type, next })) },
  };
};
