import { arch } from '../buildings/door';
import { keelRoof } from '../buildings/keelRoof';
import { logWall } from '../buildings/logWall';
import { tentRoof } from '../buildings/tentRoof';
import { shutteredWindow } from '../buildings/window';
import { box, layers, line, place, repeat, rosette, scales, shadow, type Svg } from '../kit';
import { type Colour, palette } from '../palette';
import { beam, bit, hatch, put, solid } from './parts';

const LOG_SCALE = 0.7;

export const timber = (width: number, height: number, colour: Colour = palette.wood): Svg =>
  put(
    { scale: LOG_SCALE },
    logWall({ width: width / LOG_SCALE, height: height / LOG_SCALE, colour }),
  );

export function masonry(width: number, height: number, colour: Colour = palette.cream): Svg {
  const joints = repeat(height / 7, (row) =>
    repeat(
      width / 22,
      (column) => `M${column * 22 + (row % 2) * 11 + 2 - width / 2} ${-4 - row * 7}h8m-3 0v-3`,
    ),
  );
  return solid(
    box(-width / 2, -height, width, height),
    colour,
    line(joints, { width: 0.6, opacity: 0.35 }),
    shadow(box(width / 2 - 5, -height, 5, height)),
  );
}

/** A shingled roof seen from its long side, with its origin on top of the wall. */
export function hipRoof(width: number, height: number, colour: Colour): Svg {
  const eave = width / 2 + 5;
  const ridge = Math.max(2, eave - height * 0.6);
  const teeth = Math.round(eave / 2.5);
  return layers(
    bit(
      `M${-eave} 0${repeat(teeth, () => `l${eave / teeth} 4l${eave / teeth} -4`)}Z`,
      palette.cream,
    ),
    solid(
      `M${-eave} 0L${-ridge} ${-height}H${ridge}L${eave} 0Z`,
      colour,
      scales({ x: -eave, y: -height, width: 2 * eave, height }, 3.4),
    ),
    beam(`M${-ridge} ${-height}H${ridge}`, 1.4, palette.lightWood),
  );
}

export function thatch(width: number, height: number): Svg {
  const eave = width / 2 + 6;
  const ridge = eave - height * 0.55;
  const straws = repeat(width / 4, (index) => {
    const share = (index * 8) / width - 1;
    return `M${share * ridge} ${-height + (index % 3) * 3}L${share * eave} ${2 - (index % 2) * 4}`;
  });
  return solid(
    `${-eave},2! ${-ridge},${2 - height} 0,${-height} ${ridge},${2 - height} ${eave},2! 0,3`,
    palette.gold,
    hatch(straws),
    shadow(box(-eave, -2, 2 * eave, 6)),
  );
}

/** Spread evenly over a width, about the origin. */
export const rowOf = (count: number, width: number, part: (index: number) => Svg): Svg =>
  repeat(count, (index) => place({ x: ((index + 0.5) / count - 0.5) * width }, part(index)));

const smallWindow = (shutters: Colour = palette.blue): Svg =>
  put({ scale: 0.55 }, shutteredWindow(shutters));

export const loophole = (): Svg => bit(arch(5, 11), palette.blue);

interface Hall {
  readonly width: number;
  /** The height of its white ground floor. */
  readonly stone?: number;
  /** The height of the logs above that. */
  readonly logs?: number;
  readonly roof: Colour;
  readonly cap?: 'hip' | 'tent' | 'keel';
  /** The height of the roof. */
  readonly rise?: number;
}

function roofOf({ width, roof: colour, cap = 'hip', rise = 20 }: Hall): Svg {
  if (cap === 'hip') return hipRoof(width, rise, colour);
  const size = { width: width / 0.6, height: rise / 0.6, colour };
  if (cap === 'tent') return put({ scale: 0.6 }, tentRoof(size));
  return put(
    { scale: 0.6 },
    keelRoof({ ...size, width: size.width * 1.2 }),
    rosette(0, -size.height * 0.28, size.height * 0.15, {
      petal: palette.cinnabar,
      heart: palette.gold,
    }),
  );
}

/** Any house, tower or wing, with a row of windows under its eaves. */
export function hall(plan: Hall): Svg {
  const { width, stone = 0, logs = 0 } = plan;
  const bays = Math.max(1, Math.floor(width / 21));
  return layers(
    logs > 0 && place({ y: -stone }, timber(width, logs)),
    stone > 0 && masonry(width + 2, stone),
    stone > 0 && logs > 0 && bit(box(-width / 2 - 3, -stone - 2, width + 6, 3.5), palette.cinnabar),
    logs > 0 &&
      place(
        { y: 14 - stone - logs },
        rowOf(bays, width - 6, () => smallWindow(plan.roof)),
      ),
    stone > 18 && place({ y: 19 - stone }, rowOf(bays, width - 6, loophole)),
    place({ y: -stone - logs }, roofOf(plan)),
  );
}
