import { centred, disc, type Drawing, layers, place, repeat, rosette } from '../kit';
import { palette } from '../palette';

const BEADS = 16;

/** The sun wheel painted on a distaff. */
export const sunWheel: Drawing = {
  bounds: centred(56),
  draw: () =>
    layers(
      disc(0, 0, 26.5, palette.darkRed, 1.8),
      repeat(BEADS, (bead) =>
        place({ turn: (bead * 360) / BEADS }, disc(0, -22.5, 1.6, palette.gold)),
      ),
      disc(0, 0, 19, palette.cream, 1.2),
      rosette(0, 0, 17.5, { petal: palette.cinnabar, heart: palette.gold }),
      place({ turn: 22.5 }, rosette(0, 0, 11)),
    ),
};
