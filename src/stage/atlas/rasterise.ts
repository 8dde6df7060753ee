import { type Drawing, svgDocument } from '@/art/kit';
import type { Point } from '@/core/geometry';
import { createTracer, strokesOf } from './tracing';

async function decode(drawing: Drawing, scale: number): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = URL.createObjectURL(
    new Blob([svgDocument(drawing, scale)], { type: 'image/svg+xml' }),
  );
  try {
    await image.decode();
    return image;
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/** The steps that paint a drawing with its corner at a pixel, `scale` pixels to a unit. */
export function* rasterise(
  brush: CanvasRenderingContext2D,
  drawing: Drawing,
  { x, y }: Point,
  scale: number,
): Generator<Promise<unknown> | undefined> {
  const { bounds } = drawing;
  const [width, height] = [bounds.width * scale, bounds.height * scale];
  const strokes = strokesOf(drawing.draw());
  if (!strokes) {
    yield decode(drawing, scale).then((image) => brush.drawImage(image, x, y, width, height));
    return;
  }

  brush.save();
  brush.lineJoin = brush.lineCap = 'round';
  brush.beginPath();
  // Whole pixels, or the last row of an opaque backdrop would be half see-through.
  brush.rect(x, y, Math.ceil(width), Math.ceil(height));
  brush.clip();
  const origin = new DOMMatrix().translate(x, y).scale(scale).translate(-bounds.x, -bounds.y);
  const trace = createTracer(brush, origin, scale);
  for (const stroke of strokes) {
    trace(stroke);
    yield undefined;
  }
  brush.restore();
}
