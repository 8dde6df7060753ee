import { each, layers, line, place, shape, type Svg } from '@/art/kit';
import { palette } from '@/art/palette';
import { WHITE } from '../colours';
import { finned } from '../fish/finned';
import { soft, spiny } from '../fish/fins';
import { beads, scaly, scutes } from '../fish/markings';
import { crown, glare, whisker } from '../fish/parts';
import { STURGEON } from '../fish/river';

const beard = (): Svg =>
  shape('48,4! 46,18 36,34! 35,25! 27,33! 28,22! 21,25! 28,8!', WHITE, {
    inside: line('M43 6q0 12 -6 22M37 8q-2 10 -7 18', { width: 0.8, opacity: 0.5 }),
    stroke: 1.2,
  });

export const tsarSturgeon = (): Svg =>
  layers(
    finned({
      ...STURGEON,
      profile: { ...STURGEON.profile, back: 18, belly: 14, lift: 7, waist: 4 },
      colours: {
        back: palette.darkRed,
        side: palette.cinnabar,
        belly: palette.paper,
        fins: palette.gold,
      },
      fins: [
        spiny(0.36, 0.72, 13),
        soft(0.76, 0.9, 15),
        soft(0.5, 0.62, -14),
        soft(0.74, 0.86, -13),
      ],
      markings: [scaly(3), scutes(palette.gold), beads(WHITE, -0.66, 1.8)],
      extras: beard,
    }),
    each(['52,0 58,9 55,19 61,25', '48,3 41,9 31,10 25,5'], (spine) => whisker(spine, WHITE, 2.2)),
    place({ x: 35, y: -15, turn: 14, scale: 1.3 }, crown()),
    glare({ x: 45, y: -5 }, 0.95, WHITE),
  );
