import { arch } from '@/art/buildings/door';
import { flag } from '@/art/buildings/flag';
import { onionDome } from '@/art/buildings/onionDome';
import { tentRoof } from '@/art/buildings/tentRoof';
import { layers, mirrored, place, repeat, type Svg } from '@/art/kit';
import { crag } from '@/art/nature/crag';
import { type Colour, palette } from '@/art/palette';
import { masonry, rowOf } from '@/art/realm/hall';
import { bit, ink, put, solid } from '@/art/realm/parts';
import { shield } from '@/art/realm/soldiers';
import { clearing } from './clearing';

/** Where the Zmey sits. */
export const CASTLE_PERCH = { x: 0, y: -100 };

const BLACK_STONE: Colour = '#6B6070';

const battlements = (width: number, colour: Colour): Svg =>
  rowOf(Math.round(width / 12), width + 4, () => bit('M-4 1V-8l4 3l4 -3V1Z', colour));

const glowingSlit = (): Svg => bit(arch(6, 13), palette.gold);

function spire(height: number, stone: Colour, roof: Colour): Svg {
  return layers(
    masonry(24, height, stone),
    place({ y: 20 - height }, glowingSlit()),
    put({ y: -height, scale: 0.6 }, tentRoof({ width: 40, height: 56, colour: roof })),
  );
}

/** Gorynych's castle on its rocks, 230 wide. Once taken it is swept clean and flies our colours. */
export function castle(isTaken: boolean): Svg {
  const stone = isTaken ? palette.cream : BLACK_STONE;
  const roof = isTaken ? palette.cinnabar : palette.darkFir;
  return layers(
    clearing(114, isTaken ? palette.meadow : palette.stone),
    mirrored(
      put(
        { x: 84, y: -18, scale: 0.6 },
        crag({
          width: 96,
          height: 110,
          colour: palette.mauve,
          cover: isTaken ? palette.moss : palette.plum,
          seed: 2,
        }),
      ),
    ),
    place(
      { y: -20 },
      place({ y: -74 }, battlements(60, stone)),
      masonry(62, 74, stone),
      place({ y: -48 }, rowOf(3, 50, glowingSlit)),
    ),
    isTaken && mirrored(put({ x: 19, y: -94, scale: 0.5 }, onionDome({ drum: 20 }))),
    mirrored(place({ x: 48, y: -16 }, spire(52, stone, roof))),
    place({ y: -4 }, place({ y: -34 }, battlements(140, stone)), masonry(144, 34, stone)),
    mirrored(
      place(
        { x: 76, y: -1 },
        spire(42, stone, roof),
        isTaken && put({ y: -74, scale: 0.7 }, flag(palette.gold)),
      ),
    ),
    place(
      { y: -2 },
      solid(arch(38, 38), isTaken ? palette.cream : palette.stone),
      solid(
        arch(28, 32),
        isTaken ? palette.gold : palette.cinnabar,
        isTaken
          ? ''
          : ink(`${repeat(5, (bar) => `M${bar * 6 - 12} 0v-34`)}M-14 -10h28M-14 -20h28`, 1.6),
      ),
    ),
    mirrored(
      place({ x: 40, y: -22 }, isTaken ? shield(palette.cinnabar) : place({ y: 6 }, glowingSlit())),
    ),
  );
}
