import { keysOf, recordOf } from '@/core/collections';
import { type Area, centreOf, type Point, type Size } from '@/core/geometry';
import { memoise, memoiseLatest } from '@/core/memo';
import { BUILDING_IDS, type BuildingId } from '../../content/buildings';
import { PLACE_IDS } from '../../places';
import { buildingArea } from './buildingArea';
import type { Composition } from './composition';
import { compositionFor } from './compositionFor';
import { framingFor, viewFor } from './framing';
import { type Movable, spread } from './spread';

/** In screen pixels. */
const FINGER = 44;
/** The side of a guest's button, and how far its middle is above the guest's feet. */
const GUEST = { side: 60, lift: 26 };

interface TapTargets {
  readonly buildings: Readonly<Record<BuildingId, Area>>;
  /** Where the guests' buttons stand, which may be a little aside from the guests. */
  readonly haunts: Composition['haunts'];
}

function grown(area: Area, least: number): Area {
  const { x, y } = centreOf(area);
  const [width, height] = [Math.max(area.width, least), Math.max(area.height, least)];
  return { x: x - width / 2, y: y - height / 2, width, height };
}

export const guestArea = ({ x, y }: Point, finger: number): Area =>
  grown({ x, y: y - GUEST.lift, width: 0, height: 0 }, Math.max(GUEST.side, finger));

/** Each visit to the town measures a new viewport, nearly always of the same size. */
const tapTargetsIn = memoiseLatest((width: number, height: number): TapTargets => {
  const viewport = { width, height };
  const composition = compositionFor(viewport);
  const { places, haunts } = composition;
  const finger = FINGER / framingFor(viewport).zoom;

  const entrances = PLACE_IDS.map((place) => grown(places[place].tapArea, finger));
  const buildings = recordOf(BUILDING_IDS, (building): Movable => ({
    area: grown(buildingArea(composition, building), finger),
    obstacles: entrances,
  }));
  // Some guests live in a place's picture, so they can't keep off it.
  const guests = recordOf(keysOf(haunts), (haunt): Movable => ({
    area: guestArea(haunts[haunt], finger),
    obstacles: [],
  }));
  spread([...Object.values(buildings), ...Object.values(guests)], viewFor(viewport));

  return {
    buildings: recordOf(BUILDING_IDS, (building) => buildings[building].area),
    haunts: recordOf(keysOf(haunts), (haunt) => {
      const { x, y } = centreOf(guests[haunt].area);
      return { x, y: y + GUEST.lift };
    }),
  };
});

/** A finger's room for every building and guest: all of it in view, and none of it shared. */
export const tapTargetsFor = memoise(({ width, height }: Size) => tapTargetsIn(width, height));
