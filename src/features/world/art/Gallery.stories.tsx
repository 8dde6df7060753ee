import type { Meta } from '@storybook/react-vite';
import { galleryOf } from '@/app/stories/Gallery';
import { resourceDrawings, troopDrawings } from '@/art/realm';
import { recordOf } from '@/core/collections';
import { RESOURCE_IDS } from '@/core/resources';
import { CAMP_LEVELS } from '../content/camps';
import { NEIGHBOUR_IDS, NEIGHBOUR_LEVELS } from '../content/neighbours';
import { landSheet } from './land/landSheet';
import { marchers } from './marchers';
import { markers } from './markers';
import { targetPicture } from './targetPicture';
import { vignettes } from './vignettes';

const meta = { title: 'World/Drawings' } satisfies Meta;

export default meta;

export const Neighbours = galleryOf(
  recordOf(NEIGHBOUR_IDS, (id) =>
    targetPicture({
      kind: 'town',
      id,
      level: 1 + (NEIGHBOUR_IDS.indexOf(id) % NEIGHBOUR_LEVELS.length),
    }),
  ),
);
export const Camps = galleryOf(
  Object.fromEntries(
    CAMP_LEVELS.flatMap((level) => [
      [`level ${level}`, targetPicture({ kind: 'camp', level })],
      [`level ${level}, broken`, targetPicture({ kind: 'camp', level }, true)],
    ]),
  ),
);
export const OtherPlaces = galleryOf({
  ...recordOf(['home', 'castle', 'rift'] as const, (kind) => targetPicture({ kind })),
  ...recordOf(RESOURCE_IDS, (resource) => targetPicture({ kind: 'point', resource })),
  taken: targetPicture({ kind: 'castle' }, true),
});
export const Land = galleryOf(landSheet);
export const Marches = galleryOf({ ...marchers, ...markers });
export const Emblems = galleryOf({ ...resourceDrawings, ...troopDrawings });
export const Vignettes = galleryOf(vignettes);
