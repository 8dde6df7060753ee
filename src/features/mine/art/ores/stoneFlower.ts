import {
  centred,
  disc,
  type Drawing,
  fill,
  layers,
  line,
  nib,
  place,
  repeat,
  rosette,
  shadow,
  shape,
  type Svg,
} from '@/art/kit';
import { type Colour, palette } from '@/art/palette';
import { seededRandom } from '@/core/random';
import { minerals } from '../minerals';
import { glint, lump, prism, underside } from '../stonework';

const PETAL = '0,0! -13,-22 -12,-40 0,-56! 12,-40 13,-22';

const petal = (colour: Colour, vein: Colour): Svg =>
  shape(PETAL, colour, {
    stroke: nib.prop,
    inside: layers(
      place({ y: -12, scale: 0.66 }, fill(PETAL, vein)),
      place({ y: -20, scale: 0.4 }, fill(PETAL, colour)),
      line('M0 -10V-44', { opacity: 0.5, width: nib.pattern }),
      shadow('M0 0V-60H20V0Z'),
    ),
  });

const whorl = (scale: number, phase: number, part: Svg): Svg =>
  repeat(8, (index) => place({ scale, turn: phase + index * 45 }, part));

export const stoneFlower: Drawing = {
  bounds: centred(140),
  draw: () =>
    layers(
      shape(
        lump(
          { radius: 63, squareness: 4, corners: 20, roughness: 0.035 },
          seededRandom('stoneFlower'),
        ),
        palette.plum,
        { inside: underside(0, 0, 68) },
      ),
      whorl(1, 22.5, place({ y: -33 }, prism(minerals.amethyst))),
      repeat(4, (corner) => place({ turn: corner * 90 }, rosette(47, 47, 7))),
      whorl(1.06, 0, petal(minerals.malachite, minerals.paleMalachite)),
      whorl(0.7, 22.5, petal(minerals.paleMalachite, palette.cream)),
      rosette(0, 0, 21, { petals: 12 }),
      disc(0, 0, 9, minerals.ruby, nib.prop),
      glint(-3, -3, 6),
    ),
};
