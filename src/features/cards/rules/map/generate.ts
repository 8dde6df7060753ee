import { type Random, seededRandom } from '@/core/random';
import { type Encounter, ENCOUNTERS } from '../../content/encounters';
import type { LandId, RoomType } from '../../content/ids';
import { FIXED_ROWS, type LandMap, leadsTo, type LinkedSpot, type Room } from './layout';
import { drawColumns, drawPaths, drawRowSizes } from './paths';

/** Fights fill the free rooms that these leave. */
const QUOTAS: readonly { type: RoomType; rooms: number; fromRow: number }[] = [
  { type: 'elite', rooms: 14, fromRow: 6 },
  { type: 'enchanter', rooms: 4, fromRow: 4 },
  { type: 'merchant', rooms: 7, fromRow: 3 },
  { type: 'riskyEvent', rooms: 10, fromRow: 2 },
  { type: 'event', rooms: 16, fromRow: 2 },
];

const LAST_EARLY_ROW = 4;

function dealTypes(spots: readonly LinkedSpot[], random: Random): Map<LinkedSpot, RoomType> {
  const types = new Map<LinkedSpot, RoomType>();
  for (const { type, rooms, fromRow } of QUOTAS) {
    // Shuffled anew, or the early rooms that one type had to pass would all go to the next.
    const free = random.shuffled(spots.filter(({ row }) => !FIXED_ROWS[row]));
    const dealt: LinkedSpot[] = [];
    const isApart = (spot: LinkedSpot): boolean =>
      !dealt.some((other) => leadsTo(spot, other) || leadsTo(other, spot));
    while (dealt.length < rooms) {
      const open = free.filter((spot) => spot.row >= fromRow && !types.has(spot));
      const spot = open.find(isApart) ?? random.pick(open);
      dealt.push(spot);
      types.set(spot, type);
    }
  }
  return types;
}

function encountersFor(land: LandId, type: RoomType, row: number): readonly Encounter[] {
  if (type === 'elite' || type === 'boss') return ENCOUNTERS[land][type];
  if (type !== 'fight' && type !== 'start') return [[]];
  return ENCOUNTERS[land][row <= LAST_EARLY_ROW ? 'early' : 'late'];
}

export function generateMap(seed: string, land: LandId): LandMap {
  const stream = (name: string): Random => seededRandom(seed, land, name);
  const [columns, paths, encounters] = [stream('columns'), stream('paths'), stream('encounters')];
  const rows = drawRowSizes(stream('sizes')).map((size) => drawColumns(size, columns));
  const spots = rows.flatMap((here, index) => {
    const onward = drawPaths(here, rows[index + 1] ?? [], paths);
    return here.map((column) => ({
      row: index + 1,
      column,
      next: onward.filter(({ from }) => from === column).map(({ to }) => to),
    }));
  });
  const types = dealTypes(spots, stream('types'));
  const rooms: Room[] = [];
  for (const spot of spots) {
    const type = FIXED_ROWS[spot.row] ?? types.get(spot) ?? 'fight';
    const pool = encountersFor(land, type, spot.row);
    const justMet = rooms.filter((room) => leadsTo(room, spot)).map(({ enemies }) => enemies);
    const fresh = pool.filter((enemies) => !justMet.includes(enemies));
    rooms.push({ ...spot, type, enemies: encounters.pick(fresh.length > 0 ? fresh : pool) });
  }
  return rooms;
}
