import { disc, layers, line, mirrored, nib, place, repeat, shape, type Svg } from '../kit';
import { palette } from '../palette';

const RAY_PAIRS = 8;

/** Reaches 55 from its centre. Apart from the face, so that it can turn behind it. */
export function sunRays(): Svg {
  const flame = shape('-5,-28! -4,-38 1,-45 0,-54! 6,-44 4,-37 5,-28!', palette.gold, {
    stroke: 1,
  });
  const spike = shape('-5,-28! 0,-44! 5,-28!', palette.cinnabar, { stroke: 1 });
  const pair = layers(flame, place({ turn: 180 / RAY_PAIRS }, spike));
  return repeat(RAY_PAIRS, (index) => place({ turn: (index * 360) / RAY_PAIRS }, pair));
}

export function sunFace(): Svg {
  const cheek = disc(16, 8, 5.5, palette.blush);
  const closedEye = line('7,-4 12.5,-1.5 18,-4', { width: nib.prop });
  const browAndNose = line('20,-10 12,-14 4.5,-10 4,5 0,9', { width: nib.prop });
  const smile = line('-8,15 0,18.5 8,15', { width: 1.6, colour: palette.darkRed });
  return layers(disc(0, 0, 30, palette.gold, 1.4), mirrored(cheek, closedEye, browAndNose), smile);
}

/** Its origin is its centre. */
export const sun = (): Svg => layers(sunRays(), sunFace());
