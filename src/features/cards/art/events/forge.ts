import { box, each, fill, layers, mirrored, oval, place, scales, type Svg } from '@/art/kit';
import { type Colour, palette } from '@/art/palette';
import { face } from '@/art/people/face';
import { detail, piece, stroke, tapered, trim } from '../parts/pieces';
import { strands } from '../parts/textures';
import { vignette } from '../vignettes/frame';
import { villager } from './folk';
import { glitter, IRON } from './props';

const hammer = (): Svg =>
  layers(tapered('0,6 0,-26', [2, 2], palette.wood), piece(box(-10, -36, 20, 12), IRON));

const apron = (): Svg => detail('-7,-60! 9,-60! 15,-26! -12,-26!', palette.darkWood);

const smithHead = (hair: Colour): Svg =>
  face({ hair, beard: 38, hairstyle: 'bowl' }) + trim('-25,-15 0,-19 25,-16', 3, palette.cream);

const anvil = (): Svg =>
  layers(
    piece(
      '-18,2! -15,-22! 15,-22! 18,2!',
      palette.wood,
      strands({ x: -14, y: -22, width: 32, height: 24 }),
    ),
    piece(
      '-14,-22! -8,-30! -16,-34 -30,-42! 20,-42! 20,-34! 8,-30! 14,-22!',
      IRON,
      stroke('M-20 -39h38', 1.2, palette.steel),
    ),
    detail(
      '-20,-43! -2,-54 14,-53! 14,-43!',
      palette.cinnabar,
      fill(oval(0, -45, 11, 5), palette.gold),
    ),
  );

const shed = (): Svg =>
  layers(
    mirrored(piece(box(92, -122, 7, 112), palette.wood)),
    piece(
      '-112,-118! -90,-146! 90,-146! 112,-118!',
      palette.darkWood,
      scales({ x: -112, y: -146, width: 224, height: 30 }, 6, palette.sand),
    ),
    each([8, 26, 44], (x) => stroke(`M${x - 4} -112q-5 13 4 13t4 -13`, 3, IRON)),
  );

const smiths = (): Svg =>
  layers(
    shed(),
    place(
      { x: -58, y: 4 },
      place({ x: 30, y: -78, turn: 10 }, hammer()),
      villager({
        cloth: palette.cinnabar,
        head: smithHead(palette.darkWood),
        arms: ['24,-62 30,-78', '-22,-50 -13,-42'],
        gear: apron(),
      }),
    ),
    anvil(),
    place(
      { x: 62, y: 4, flip: true },
      villager({
        cloth: palette.blue,
        head: smithHead(palette.ochre),
        arms: ['20,-50 29,-50', '0,-46 18,-45'],
        gear: apron() + stroke('M18 -44l34 -8M28 -51l24 3', 2.2),
      }),
    ),
    glitter(palette.gold, [-8, -66, 0.6], [10, -74, 0.8], [22, -60, 0.45], [-2, -86, 0.4]),
  );

export const forge = vignette('dusk', smiths);
