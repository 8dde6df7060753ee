import { fill, layers, line, mirrored, nib, oval, repeat, shape, type Svg } from '../kit';
import { type Colour, palette } from '../palette';

interface Gable {
  readonly width: number;
  readonly height: number;
  readonly planks?: Colour;
  readonly boards?: Colour;
}

/** A planked triangle under carved bargeboards, with its origin on top of the wall. */
export function gable({
  width,
  height,
  planks = palette.lightWood,
  boards = palette.cream,
}: Gable): Svg {
  const half = width / 2;
  const seams = repeat(width / 7, (index) => `M${3 - half + index * 7} 0v${-height}`);
  const eave = { x: half + 11, y: 4 };
  const studs = repeat(7, (index) => {
    const share = (index + 0.7) / 7.6;
    return oval(eave.x * share - 1, (eave.y + height + 8) * share - height - 3.5, 1.2);
  });
  const board = `M0 ${-height - 8}L${eave.x} ${eave.y}l-3 10l-5 -8L0 ${3 - height}Z`;
  return layers(
    shape(`M${-half} 0L0 ${-height}L${half} 0Z`, planks, {
      inside: line(seams, { width: 0.7, opacity: 0.5 }),
      stroke: nib.prop,
    }),
    mirrored(shape(board, boards, { stroke: nib.prop }), fill(studs, palette.cinnabar)),
  );
}
