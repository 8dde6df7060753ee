import { entriesOf, range } from '@/core/collections';
import { distance, type Point } from '@/core/geometry';
import { seededRandom } from '@/core/random';
import { CAMP_LEVELS, CAMPS } from '../../content/camps';
import { CASTLE_AREA, HOME_AREA, SPACING } from '../../content/map';
import { NEIGHBOUR_IDS, NEIGHBOUR_LEVELS } from '../../content/neighbours';
import { SITE_COUNTS, SITE_DISTANCE } from '../../content/points';
import { depositsAt } from './deposits';
import type { Camp, Castle, Home, Neighbour, Site, WorldMap } from './places';
import { findSpot, findSpotInRing, isClearOf, LAND, pointIn } from './scatter';

type Towns = Pick<WorldMap, 'home' | 'castle' | 'neighbours'>;

const NEIGHBOURS_PER_LEVEL = NEIGHBOUR_IDS.length / NEIGHBOUR_LEVELS.length;

function placeTowns(seed: string): Towns {
  const random = seededRandom(seed, 'towns');
  const castle: Castle = { kind: 'castle', id: 'castle', ...pointIn(CASTLE_AREA, random) };
  const homeSpot = pointIn(HOME_AREA, random);
  const home: Home = {
    kind: 'home',
    id: 'home',
    ...homeSpot,
    deposits: depositsAt(seed, homeSpot),
  };

  const spots: (Point & Pick<Neighbour, 'id'>)[] = [];
  const suits = (point: Point): boolean =>
    isClearOf([home], SPACING.townToHome, point) &&
    isClearOf([castle], SPACING.townToCastle, point) &&
    isClearOf(spots, SPACING.townToTown, point);
  for (const id of NEIGHBOUR_IDS)
    spots.push({ id, ...findSpot(() => pointIn(LAND, random), suits) });

  const nearestFirst = spots.toSorted((one, other) => distance(home, one) - distance(home, other));
  const neighbours = NEIGHBOUR_LEVELS.flatMap((level) =>
    nearestFirst
      .slice((level - 1) * NEIGHBOURS_PER_LEVEL, level * NEIGHBOURS_PER_LEVEL)
      .map((spot): Neighbour => ({
        kind: 'town',
        ...spot,
        level,
        deposits: depositsAt(seed, spot),
      })),
  );
  return { home, castle, neighbours };
}

function placeCamps(seed: string, home: Home, towns: readonly Point[]): Camp[] {
  const random = seededRandom(seed, 'camps');
  const camps: Camp[] = [];
  const suits = (point: Point): boolean =>
    isClearOf(towns, SPACING.campToTown, point) && isClearOf(camps, SPACING.campToCamp, point);
  for (const level of CAMP_LEVELS) {
    const ring = { centre: home, ...CAMPS[level].distance };
    CAMPS[level].garrisons.forEach((size, index) => {
      const spot = findSpotInRing(ring, random, suits);
      camps.push({ kind: 'camp', id: `camp-${level}-${index + 1}`, level, size, ...spot });
    });
  }
  return camps;
}

function placeSites(seed: string, home: Home, taken: readonly Point[]): Site[] {
  const random = seededRandom(seed, 'sites');
  const sites: Site[] = [];
  const suits = (point: Point): boolean =>
    [taken, sites].every((others) => isClearOf(others, SPACING.siteToAnything, point));
  for (const [kind, count] of entriesOf<Site['kind'], number>(SITE_COUNTS)) {
    for (const index of range(count)) {
      const spot = findSpotInRing({ centre: home, ...SITE_DISTANCE }, random, suits);
      sites.push({ kind, id: `${kind}-${index + 1}`, ...spot });
    }
  }
  return sites;
}

/** Towns, then camps, then sites, each from its own stream: adding things never moves a town. */
export function generateMap(seed: string): WorldMap {
  const { home, castle, neighbours } = placeTowns(seed);
  const towns = [home, castle, ...neighbours];
  const camps = placeCamps(seed, home, towns);
  const sites = placeSites(seed, home, [...towns, ...camps]);
  return { seed, home, castle, neighbours, camps, sites };
}
