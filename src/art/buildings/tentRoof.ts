import { layers, nib, repeat, scales, shadow, shape, type Svg } from '../kit';
import { type Colour, palette } from '../palette';

interface TentRoof {
  /** Of the wall below. The eaves reach 7 further on each side. */
  readonly width: number;
  readonly height: number;
  readonly colour?: Colour;
}

export function tentRoof({ width, height, colour = palette.green }: TentRoof): Svg {
  const eave = width / 2 + 7;
  const hollow = `${width * 0.3} ${-height * 0.2}`;
  const inside = layers(
    scales({ x: -eave, y: -height, width: 2 * eave, height }, 4.5),
    shadow(`M0 ${-height}L${width * 0.18} 0H${eave}V${-height}Z`),
  );
  const teeth = Math.round(eave / 3);
  const valance = repeat(teeth, () => `l${eave / teeth} 6l${eave / teeth} -6`);
  return layers(
    shape(`M${-eave} 0${valance}Z`, palette.cream, { stroke: 0.9 }),
    shape(`M${-eave} 0Q-${hollow} 0 ${-height}Q${hollow} ${eave} 0Z`, colour, {
      inside,
      stroke: nib.building,
    }),
  );
}
