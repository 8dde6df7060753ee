import {
  across,
  centred,
  disc,
  type Drawing,
  each,
  layers,
  line,
  oval,
  polyline,
  ribs,
  rosette,
  shape,
  type Sheet,
  type Svg,
  tube,
} from '@/art/kit';
import { type Colour, palette } from '@/art/palette';
import type { RodId } from '../../content/gear';

const SPINE = '-27,28 -12,0 6,-20 27,-27';
const GIRTH = [3.6, 2.8, 1.2];

interface Rod {
  readonly wood: Colour;
  readonly bands: Colour;
  readonly trim: () => Svg;
}

const rod = ({ wood, bands, trim }: Rod): Drawing => ({
  bounds: centred(64),
  draw: () => {
    const rings = each(
      ribs(SPINE, GIRTH).filter((_, index) => index % 2),
      (rib) => polyline([across(rib, -1), across(rib, 1)]),
    );
    return layers(
      line('M27 -27V14a4 4 0 0 1 -8 0', { width: 1 }),
      shape(oval(27, -2, 3, 5), palette.cinnabar, { stroke: 1 }),
      shape(tube(SPINE, GIRTH), wood, {
        inside: line(rings, { width: 2, colour: bands }),
        stroke: 1.3,
      }),
      trim(),
    );
  },
});

const reel = (colour: Colour): Svg =>
  disc(-12, 16, 7, colour, 1.3) +
  line('M-12 16l8 6', { width: 2 }) +
  disc(-12, 16, 2, palette.cream, 0.8);

/** For the shop: on the water the rod is drawn as it bends. */
export const rods: Sheet<RodId> = {
  hazel: rod({
    wood: palette.wood,
    bands: palette.lightWood,
    trim: () => shape('-10,-3! -21,-8 -22,-20! -12,-14', palette.moss, { stroke: 1 }),
  }),
  birch: rod({ wood: palette.cream, bands: palette.ink, trim: () => reel(palette.wood) }),
  oak: rod({ wood: '#4A3A34', bands: palette.steel, trim: () => reel(palette.steel) }),
  sadko: rod({
    wood: palette.gold,
    bands: palette.cinnabar,
    trim: () =>
      disc(-11, 15, 9.5, palette.cinnabar, 1.3) + rosette(-11, 15, 8, { heart: palette.blue }),
  }),
};
