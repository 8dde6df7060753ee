import type { Svg } from '@/art/kit';

/** The kit's whole vocabulary. Each tag has its attributes in the order that the kit writes them. */
const TAG = new RegExp(
  [
    '<path d="(?<data>[^"]*)" fill="(?<fill>#\\w+|none)"(?: fill-opacity="(?<fillOpacity>[^"]+)")?' +
      '(?: stroke="(?<ink>[^"]+)" stroke-width="(?<width>[^"]+)" vector-effect="non-scaling-stroke")?' +
      '(?: stroke-opacity="(?<inkOpacity>[^"]+)")?/>',
    '<clipPath id="\\w+"><path d="(?<clip>[^"]*)"/></clipPath><g clip-path="[^"]+">',
    '<g transform="translate\\((?<x>\\S+) (?<y>\\S+)\\) rotate\\((?<turn>\\S+)\\) scale\\((?<across>\\S+) (?<down>[^)]+)\\)">',
    '</g>',
  ].join('|'),
  'gy',
);

export type Stroke = Readonly<Record<string, string | undefined>>;

/** A drawing's tags in painting order, or nothing if it has markup from outside the kit. */
export function strokesOf(svg: Svg): Stroke[] | undefined {
  const tags = [...svg.matchAll(TAG)];
  const last = tags.at(-1);
  const end = last ? last.index + last[0].length : 0;
  return end === svg.length ? tags.map(({ groups }) => groups ?? {}) : undefined;
}

/**
 * Paints strokes straight on a canvas: as an SVG image, each drawing would cost a document, styles
 * and a layout. Paths are moved and the brush is not, so ink keeps its width at any scale.
 */
export function createTracer(
  brush: CanvasRenderingContext2D,
  origin: DOMMatrix,
  inkScale: number,
): (stroke: Stroke) => void {
  const outerPlaces: DOMMatrix[] = [];
  let place = origin;

  function placed(data: string): Path2D {
    const path = new Path2D();
    path.addPath(new Path2D(data), place);
    return path;
  }

  function paint(path: Path2D, { fill, fillOpacity, ink, width, inkOpacity }: Stroke): void {
    if (fill && fill !== 'none') {
      brush.globalAlpha = Number(fillOpacity ?? 1);
      brush.fillStyle = fill;
      brush.fill(path);
    }
    if (ink) {
      brush.globalAlpha = Number(inkOpacity ?? 1);
      brush.strokeStyle = ink;
      brush.lineWidth = Number(width) * inkScale;
      brush.stroke(path);
    }
  }

  function enterGroup({ clip, x, y, turn, across, down }: Stroke): void {
    brush.save();
    outerPlaces.push(place);
    if (clip !== undefined) return brush.clip(placed(clip));
    place = place
      .translate(Number(x), Number(y))
      .rotateSelf(Number(turn))
      .scaleSelf(Number(across), Number(down));
  }

  return (stroke) => {
    if (stroke.data !== undefined) return paint(placed(stroke.data), stroke);
    if (stroke.clip !== undefined || stroke.x !== undefined) return enterGroup(stroke);
    brush.restore();
    place = outerPlaces.pop() ?? origin;
  };
}
