import { onionDome } from '@/art/buildings/onionDome';
import {
  box,
  centred,
  disc,
  type Drawing,
  fill,
  layers,
  mirrored,
  oval,
  place,
  repeat,
  rosette,
  shape,
  type Svg,
} from '@/art/kit';
import { fir } from '@/art/nature/fir';
import { palette } from '@/art/palette';

const PICTURE_RADIUS = 52;
const RIM_RADIUS = 64;
const RAYS = 14;
const ROSETTES = 18;

const around = (count: number, part: Svg): Svg =>
  repeat(count, (index) => place({ turn: (index * 360) / count }, part));

const domesAtDawn = (): Svg =>
  layers(
    place({ y: 14 }, around(RAYS, fill('M0 0L-9 -80H9Z', palette.horizon))),
    mirrored(
      place({ x: 44, y: 44 }, fir({ height: 52, stroke: 0.8 })),
      place(
        { x: 27, y: 50, scale: 0.68 },
        onionDome({ colour: palette.blue, pattern: 'stars', drum: 30 }),
      ),
    ),
    place({ y: 54, scale: 1.06 }, onionDome({ drum: 27 })),
  );

const medallion = (): Svg =>
  layers(
    disc(0, 0, RIM_RADIUS, palette.darkRed),
    around(ROSETTES, rosette(0, -(RIM_RADIUS + PICTURE_RADIUS) / 2 - 0.5, 4.4)),
    disc(0, 0, PICTURE_RADIUS + 2, palette.gold, 0.8),
    shape(oval(0, 0, PICTURE_RADIUS), palette.sky, { inside: domesAtDawn(), stroke: 1.2 }),
  );

/** Round, with nothing behind it. */
export const roundEmblem: Drawing = { bounds: centred(2 * RIM_RADIUS + 4), draw: medallion };

/** On a full square, for a system that cuts its own shape. `safe` is the share that it spares. */
export function squareEmblem(safe: number): Drawing {
  const side = (2 * RIM_RADIUS) / safe;
  const ground = fill(box(-side / 2, -side / 2, side, side), palette.darkRed);
  return { bounds: centred(side), draw: () => layers(ground, medallion()) };
}
