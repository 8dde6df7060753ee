import { type Drawing, place, standing, type Svg } from '@/art/kit';
import { palette } from '@/art/palette';
import { banner } from '@/art/realm/goods';
import { put } from '@/art/realm/parts';
import { isOneOf, recordOf } from '@/core/collections';
import { RESOURCE_IDS } from '@/core/resources';
import { CAMP_LEVELS } from '../content/camps';
import { NEIGHBOUR_IDS, NEIGHBOUR_LEVELS } from '../content/neighbours';
import { banditCamp } from './places/camp';
import { castle, CASTLE_PERCH } from './places/castle';
import { crystalRift, resourcePoints } from './places/finds';
import { homeTown } from './places/home';
import { neighbourTown } from './places/neighbour';
import { zmey } from './places/zmey';
import type { Place } from '../rules/map/places';

interface Likeness {
  readonly kind: Place['kind'];
  readonly id?: string;
  readonly level?: number;
  readonly resource?: string;
}

const onMap = (width: number, height: number, draw: () => Svg): Drawing => ({
  bounds: standing(width, height, 10),
  draw,
});

// Listed once, because a picture is cached by the identity of its drawing.
const TOWNS = recordOf(NEIGHBOUR_IDS, (id) =>
  NEIGHBOUR_LEVELS.map((level) => onMap(134, 110, () => neighbourTown(id, level))),
);
const campsOf = (isBroken: boolean): Drawing[] =>
  CAMP_LEVELS.map((level) => onMap(114, 90, () => banditCamp(level, isBroken)));
const [STANDING_CAMPS, BROKEN_CAMPS] = [campsOf(false), campsOf(true)];
const FINDS = recordOf(RESOURCE_IDS, (resource) => onMap(88, 68, resourcePoints[resource]));
const HOME = onMap(164, 134, homeTown);
const RIFT = onMap(88, 68, crystalRift);
const TAKEN_CASTLE = onMap(
  234,
  186,
  () => put({ ...CASTLE_PERCH, y: -92, scale: 1.8 }, banner(palette.cinnabar)) + castle(true),
);
const HELD_CASTLE = onMap(234, 222, () => castle(false) + place(CASTLE_PERCH, zmey()));

/** Any place as the map shows it. What another release added is shown as the first of its kind. */
export function targetPicture(
  { kind, id, level = 1, resource }: Likeness,
  isBroken = false,
): Drawing {
  const ofLevel = (pictures: readonly Drawing[]): Drawing =>
    pictures[level - 1] ?? pictures[0] ?? HOME;
  switch (kind) {
    case 'home':
      return HOME;
    case 'castle':
      return isBroken ? TAKEN_CASTLE : HELD_CASTLE;
    case 'town':
      return ofLevel(TOWNS[isOneOf(NEIGHBOUR_IDS, id) ? id : NEIGHBOUR_IDS[0]]);
    case 'camp':
      return ofLevel(isBroken ? BROKEN_CAMPS : STANDING_CAMPS);
    case 'point':
      return FINDS[isOneOf(RESOURCE_IDS, resource) ? resource : RESOURCE_IDS[0]];
    case 'rift':
      return RIFT;
  }
}
