import { keelArch } from '@/art/buildings/keelRoof';
import {
  disc,
  dots,
  each,
  layers,
  limb,
  line,
  mirrored,
  nib,
  place,
  repeat,
  rosette,
  shadow,
  shape,
  type Svg,
  tube,
} from '@/art/kit';
import { palette } from '@/art/palette';
import { face } from '@/art/people/face';
import { seededRandom } from '@/core/random';
import { minerals } from '../minerals';
import { malachiteEye } from '../ores/smallOres';
import { druse, glint } from '../stonework';

const HAIR = '#3A2A28';

function sarafan(): Svg {
  const random = seededRandom('sarafan');
  const malachite = repeat(30, (eye) =>
    malachiteEye(
      { x: (eye % 5) * 22 - 48 + (Math.floor(eye / 5) % 2) * 9, y: Math.floor(eye / 5) * 21 - 120 },
      15,
      random,
    ),
  );
  return shape(
    '-16,-142! 16,-142! 22,-112 36,-56 52,-4! 0,2 -52,-4! -36,-56 -22,-112',
    minerals.malachite,
    {
      inside: layers(
        malachite,
        line('M0 -142V0M-54 -10Q0 2 54 -10M-24 -124H24', { colour: palette.gold, width: 11 }),
        repeat(10, (button) => disc(0, -122 + button * 12, 2.3, minerals.ruby)),
        shadow('M-20 -140Q-14 -60 -30 4H-60Z'),
      ),
    },
  );
}

const sleeve = (spine: string): Svg =>
  shape(limb(spine, [8, 10, 5.5]), palette.cream, {
    inside: dots({ x: -70, y: -160, width: 140, height: 70 }, 8, 1, minerals.malachite),
  });

/** The Mistress of the Copper Mountain, 225 high. */
export const mistress = (): Svg =>
  layers(
    shape(tube('-12,-156 -30,-130 -44,-92 -50,-56', [6, 6, 4, 1]), HAIR),
    rosette(-47, -72, 7, { petal: palette.cinnabar, heart: palette.gold, petals: 5 }),
    sleeve('18,-133 36,-112 56,-122'),
    disc(62, -126, 5.5, palette.skin, nib.prop),
    place({ x: 63, y: -131, scale: 0.7 }, druse(minerals.ruby)),
    glint(78, -156, 6),
    sarafan(),
    sleeve('-19,-133 -30,-106 -12,-98'),
    disc(-6, -98, 5.5, palette.skin, nib.prop),
    each([-10, -5, 0, 5, 10], (x) =>
      disc(x, -134 - Math.abs(x) * 0.5, 2.6, palette.cream, nib.pattern),
    ),
    place(
      { y: -158 },
      shape(keelArch(58, 62), minerals.darkMalachite, {
        inside: line(keelArch(58, 62), { colour: palette.gold, width: 8 }),
      }),
      rosette(0, -35, 9, { petal: palette.cream }),
      mirrored(disc(20, -22, 3.5, minerals.ruby, nib.pattern)),
      place({ scale: 0.72 }, face({ hair: HAIR, hairstyle: 'parted' })),
    ),
  );
