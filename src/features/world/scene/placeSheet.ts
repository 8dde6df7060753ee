import { type Drawing, type Sheet, standing } from '@/art/kit';
import { memoise } from '@/core/memo';
import { RESOURCE_IDS } from '@/core/resources';
import { marchers } from '../art/marchers';
import { markers } from '../art/markers';
import { castle } from '../art/places/castle';
import { zmeyBody, zmeyFire, zmeyWing } from '../art/places/zmey';
import { targetPicture } from '../art/targetPicture';
import { CAMP_LEVELS } from '../content/camps';
import type { WorldMap } from '../rules/map/places';

interface PlaceSheet {
  readonly sprites: Sheet;
  /** The name in `sprites` of a place's picture. */
  readonly names: ReadonlyMap<Drawing, string>;
}

/** The Zmey is baked in parts, so that he can move. */
const lair = {
  lair: { bounds: standing(234, 112, 10), draw: () => castle(false) },
  zmeyBody: { bounds: standing(150, 122, 36), draw: zmeyBody },
  zmeyWing: { bounds: { x: -8, y: -58, width: 102, height: 73 }, draw: zmeyWing },
  zmeyFire: { bounds: { x: -2, y: -12, width: 45, height: 26 }, draw: zmeyFire },
} satisfies Sheet;

/** Everything that can stand or walk on this map. Its neighbours are baked only at their own levels. */
export const placeSheetOf = memoise(({ home, neighbours }: WorldMap): PlaceSheet => {
  const pictures = [
    ...[home, ...neighbours].map((town) => targetPicture(town)),
    ...CAMP_LEVELS.flatMap((level) =>
      [false, true].map((isBroken) => targetPicture({ kind: 'camp', level }, isBroken)),
    ),
    ...RESOURCE_IDS.map((resource) => targetPicture({ kind: 'point', resource })),
    targetPicture({ kind: 'rift' }),
    targetPicture({ kind: 'castle' }, true),
  ];
  const named = pictures.map((picture, index): [string, Drawing] => [`place ${index}`, picture]);
  return {
    sprites: { ...Object.fromEntries(named), ...lair, ...markers, ...marchers },
    names: new Map(named.map(([name, picture]) => [picture, name])),
  };
});
