import { sparkle } from '@/art/items/parts';
import { centred, disc, type Drawing, each, layers, place, type Sheet, standing } from '@/art/kit';
import { birds } from '@/art/nature/birds';
import { cloud } from '@/art/nature/cloud';
import { type Colour, palette } from '@/art/palette';
import { banner } from '@/art/realm/goods';
import { beam, bit, put } from '@/art/realm/parts';
import { BANDIT_PURPLE } from './colours';
import { framed } from './vignettes/framed';

const PLATE = { width: 320, height: 168 };
const TALLEST_STAKE = 88;

/** The field before the place that is fought over, which stands behind its defenders. */
export function battlefield(stake: Drawing, isOurs: boolean): Drawing {
  const scale = Math.min(0.95, TALLEST_STAKE / stake.bounds.height);
  const heavens = (): string =>
    put({ x: 160, y: 34, scale: 0.4 }, cloud()) +
    put({ x: isOurs ? 226 : 98, y: 56, scale: 0.7 }, birds());
  return framed({ ...PLATE, heavens }, () =>
    layers(
      bit(
        '0,136! 90,132 170,134 250,131 320,135! 320,151! 230,154 150,150 70,154 0,150!',
        palette.sand,
      ),
      put({ x: isOurs ? 104 : 218, y: 112, scale }, stake.draw()),
    ),
  );
}

const standard = (colour: Colour, device: Colour): Drawing => ({
  bounds: standing(88, 78),
  draw: () => put({ scale: 1.55 }, banner(colour, device)),
});

const arrow = (): string =>
  beam('M-9 0H7', 0.3, palette.lightWood) +
  bit('M6 -2l6 2l-6 2ZM-7 0l-3 -2.5h-3l2 2.5l-2 2.5h3Z', palette.cream);

export const battleProps = {
  ours: standard(palette.cinnabar, palette.gold),
  raiders: standard(BANDIT_PURPLE, palette.cream),
  arrows: {
    bounds: centred(40, 22),
    draw: () => each([-6, 6, -2], (x, index) => place({ x, y: index * 7 - 7 }, arrow())),
  },
  stone: { bounds: centred(14), draw: () => disc(0, 0, 5.5, palette.stone, 1) },
  sparks: {
    bounds: centred(36, 44),
    draw: () => sparkle(0, -8, 11) + sparkle(-10, 12, 6) + sparkle(10, 6, 5),
  },
} satisfies Sheet;
