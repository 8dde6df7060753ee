import { range } from '@/core/collections';
import { distance, type Point } from '@/core/geometry';
import { TROOP_IDS, troopsOf } from '@/core/troops';
import { MAP_SIZE, SPACING } from '@/features/world/content/map';
import { type Place, placesOf, type WorldMap } from '@/features/world/rules/map/places';
import { type PatchKind, terrainOf } from '@/features/world/rules/map/terrain';
import { createSandbox } from '@/game/sandbox';
import type { Report } from '../report';

const SIGNS = { castle: 'G', home: 'H', town: 'T', point: '+', rift: '*' } as const;

const GROUND: Readonly<Record<PatchKind, string>> = {
  firs: '"',
  birches: "'",
  hills: 'n',
  mountains: '^',
  lake: '~',
};

const LEGEND = [
  'H home, G Gorynych, T neighbour, 1 2 3 camp, + and * sites of points and rifts',
  `" firs, ' birches, n hills, ^ mountains, ~ water`,
];

const signOf = (place: Place): string =>
  place.kind === 'camp' ? String(place.level) : SIGNS[place.kind];

function drawMap(map: WorldMap): string[] {
  const { rivers, patches } = terrainOf(map);
  const [places, water] = [placesOf(map), rivers.flat()];
  function signAt(x: number, y: number): string {
    const isHere = (point: Point): boolean =>
      Math.floor(point.x) === x && Math.floor(point.y) === y;
    const place = places.find(isHere);
    if (place) return signOf(place);
    if (water.some(isHere)) return GROUND.lake;
    const patch = patches.find((each) => distance(each, { x: x + 0.5, y: y + 0.5 }) < each.radius);
    return patch ? GROUND[patch.kind] : '.';
  }
  return range(MAP_SIZE.height).map((y) =>
    range(MAP_SIZE.width)
      .map((x) => signAt(x, y))
      .join(' '),
  );
}

const leastGap = (some: readonly Point[], others: readonly Point[]): number =>
  Math.min(
    ...some.flatMap((one) =>
      others.filter((other) => other !== one).map((other) => distance(one, other)),
    ),
  );

export const worldReport: Report = ({ seed }) => {
  const { world } = createSandbox({ seed }).game;
  const { castle, home, neighbours, camps } = world.map;
  const towns = [castle, home, ...neighbours];
  const places = [...towns, ...camps].map(({ id, kind, x, y }) => {
    const { level = 1, garrison = troopsOf() } = world.target(id) ?? {};
    return { id, kind, x, y, level, garrison: TROOP_IDS.map((troop) => garrison[troop]) };
  });
  const row = (cells: readonly (string | number)[]): string =>
    cells
      .map((cell, index) => (index === 0 ? String(cell).padEnd(12) : String(cell).padStart(9)))
      .join('');

  return {
    figures: [
      {
        name: 'Town to town, least, cells',
        value: leastGap(towns, towns),
        least: SPACING.townToTown,
      },
      {
        name: 'Camp to town, least, cells',
        value: leastGap(camps, towns),
        least: SPACING.campToTown,
      },
    ],
    lines: [
      '',
      ...drawMap(world.map),
      ...LEGEND,
      '',
      row(['id', 'kind', 'x', 'y', 'level', ...TROOP_IDS]),
      ...places.map(({ id, kind, x, y, level, garrison }) =>
        row([id, kind, x, y, level, ...garrison]),
      ),
    ],
    json: { seed, places },
  };
};
