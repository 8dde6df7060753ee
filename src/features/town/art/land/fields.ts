import type { Area } from '@/core/geometry';
import { each, line, place, repeat, shape, type Svg } from '@/art/kit';
import { palette } from '@/art/palette';

const CROPS = [palette.gold, palette.sage, palette.ochre, palette.sky];
const FURROWS = 6;

/** Strips of crops that curve over the slope. */
export function fields({ x, y, width, height }: Area): Svg {
  const lean = height * 0.7;
  const strip = (width - lean) / CROPS.length;
  const downhill = `q${-lean * 0.7} ${height * 0.35} ${-lean} ${height}`;
  const uphill = `q${lean * 0.3} ${-height * 0.65} ${lean} ${-height}`;
  const furrows = repeat(
    FURROWS - 1,
    (index) => `M${((index + 1) * strip) / FURROWS} 0${downhill}`,
  );
  return each(CROPS, (crop, index) =>
    place(
      { x: x + lean + index * strip, y: y + (index % 2) * 3 },
      shape(`M0 0${downhill}h${strip}${uphill}Z`, crop, { stroke: 1 }),
      line(furrows, { width: 0.7, opacity: 0.4 }),
    ),
  );
}
