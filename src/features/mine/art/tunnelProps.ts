import { centred, type Drawing, haze, line, mirrored, place, repeat, standing } from '@/art/kit';
import { palette } from '@/art/palette';
import { mushrooms, roots } from './finds/growths';
import { plank } from './obstacles/relics';

/** Paler than anything that can be tapped, so that a furnished cell still reads as empty. */
const FADE = 0.42;

export const tunnelProps = {
  ladder: {
    bounds: centred(32, 68),
    draw: () =>
      haze(
        repeat(4, (rung) => place({ y: rung * 16 - 24 }, plank(22, 3.5))) +
          mirrored(
            line('M10 -33V33', { width: 7 }),
            line('M10 -36V36', { colour: palette.wood, width: 4.6 }),
          ),
        FADE,
      ),
  },
  timbers: {
    bounds: centred(68),
    draw: () =>
      haze(
        mirrored(
          place({ x: 17, y: -20, turn: 45 }, plank(22, 4)),
          place({ x: 25, y: 2, turn: 90 }, plank(62, 6)),
        ) + place({ y: -29 }, plank(64, 7)),
        FADE,
      ),
  },
  /** For a worker with no ground under him. Its origin is where he stands. */
  staging: {
    bounds: { x: -30, y: -3, width: 60, height: 20 },
    draw: () =>
      mirrored(place({ x: 16, y: 9, turn: -50 }, plank(14, 4, palette.darkWood))) +
      place({ y: 2 }, plank(56, 6)),
  },
  mushrooms: {
    bounds: standing(40, 24),
    draw: () => haze(place({ scale: 0.85 }, mushrooms()), 0.15),
  },
  roots: { bounds: { x: -56, y: -2, width: 104, height: 106 }, draw: roots },
} satisfies Record<string, Drawing>;
