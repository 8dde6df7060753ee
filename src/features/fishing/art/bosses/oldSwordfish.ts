import { disc, layers, line, place, shape, type Svg } from '@/art/kit';
import { palette } from '@/art/palette';
import { WHITE } from '../colours';
import { swordfish } from '../creatures/swordfish';
import { glare, glint, whisker } from '../fish/parts';

const blade = (): Svg =>
  layers(
    shape('M33 -6H57L67 -2L57 2H33Z', '#EAF2F4', {
      inside: line('M35 -2H59', { width: 0.8 }),
      stroke: 1.3,
    }),
    shape('31,-13 36,-15 35,-2 36,11 31,9 31,-2', palette.gold, { stroke: 1.2 }),
    disc(33.5, -2, 2.4, palette.cinnabar, 0.8),
    glint({ x: 56, y: -7 }, 6),
  );

const helmet = (): Svg =>
  layers(
    line('M0 -17V-29', { width: 1.3 }),
    shape('0,-29! -13,-27! -8,-25! -12,-22! 0,-23!', palette.cinnabar, { stroke: 0.9 }),
    shape('-10,0! -8,-9 0,-20! 8,-9 10,0!', palette.steel, { stroke: 1.3 }),
    shape('M-11 -2h22v4h-22Z', palette.gold, { stroke: 1 }),
  );

/** An old warrior, whose bill is the self-swinging sword of the tales. */
export const oldSwordfish = (): Svg =>
  layers(
    place({ stretch: 1.3 }, swordfish('#5B3A6C')),
    line('M-6 -9l-9 14M-12 -6l5 3M-15 -1l5 3', { width: 1.3, colour: palette.blush }),
    place({ x: 20, y: -13, turn: 16 }, helmet()),
    whisker('28,4 24,15 16,24 19,32', WHITE, 2.6),
    blade(),
    glare({ x: 23, y: -3.5 }, 1.05, WHITE),
  );
