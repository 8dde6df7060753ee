import potpack from 'potpack';
import type { Drawing, Sheet } from '@/art/kit';
import { entriesOf } from '@/core/collections';
import type { Area } from '@/core/geometry';
import { addGrain } from './grain';
import { rasterise } from './rasterise';
import { inSlices } from './slices';

/** Every WebGL 2 device in use takes a texture of this size. */
const LARGEST_SIDE = 4096;
/** Empty pixels around each picture, so that its neighbours don't bleed in at smaller mipmaps. */
const PADDING = 6;
const SOLID_SIDE = 8;

export interface Region {
  /** Where the picture lies around its origin, in world units. */
  readonly bounds: Area;
  /** Where it lies in the texture, as shares of the texture's size. */
  readonly uv: Area;
}

export interface BakedSheet<Name extends string> {
  readonly image: HTMLCanvasElement;
  readonly regions: ReadonlyMap<Name, Region>;
  /** A white square, for plain bars and lines in the same draw call. */
  readonly solid: Area;
}

interface Slot {
  x: number;
  y: number;
  readonly w: number;
  readonly h: number;
}

const slotFor = (width: number, height: number): Slot => ({
  x: 0,
  y: 0,
  w: Math.ceil(width) + 2 * PADDING,
  h: Math.ceil(height) + 2 * PADDING,
});

interface Layout<Name> {
  readonly scale: number;
  readonly width: number;
  readonly height: number;
  readonly solid: Slot;
  readonly pictures: readonly { name: Name; drawing: Drawing; slot: Slot }[];
}

/** Packs the sheet at `scale`, or at the largest smaller one that fits in a texture. */
export function layOut<Name extends string>(sheet: Sheet<Name>, scale: number): Layout<Name> {
  const solid = slotFor(SOLID_SIDE, SOLID_SIDE);
  const pictures = entriesOf<Name, Drawing>(sheet).map(([name, drawing]) => ({
    name,
    drawing,
    slot: slotFor(drawing.bounds.width * scale, drawing.bounds.height * scale),
  }));
  const { w: width, h: height } = potpack([solid, ...pictures.map(({ slot }) => slot)]);
  if (Math.max(width, height) > LARGEST_SIDE) return layOut(sheet, scale * 0.9);
  return { scale, width, height, solid, pictures };
}

/** Rasterises a sheet onto one canvas, in slices that leave the page responsive. */
export async function bake<Name extends string>(
  sheet: Sheet<Name>,
  wantedScale: number,
): Promise<BakedSheet<Name>> {
  const { scale, width, height, solid, pictures } = layOut(sheet, wantedScale);
  const image = Object.assign(document.createElement('canvas'), { width, height });
  // Kept off the graphics card: thousands of small paths are slower there than on the processor.
  const brush = image.getContext('2d', { willReadFrequently: true });
  if (!brush) throw new Error('The browser gave no canvas to bake pictures on');

  const uvOf = (slot: Slot, pixelsWide: number, pixelsHigh: number): Area => ({
    x: (slot.x + PADDING) / width,
    y: (slot.y + PADDING) / height,
    width: pixelsWide / width,
    height: pixelsHigh / height,
  });

  const regions = new Map<Name, Region>();
  function* paintAll(on: CanvasRenderingContext2D): ReturnType<typeof rasterise> {
    for (const { name, drawing, slot } of pictures) {
      const { bounds } = drawing;
      regions.set(name, { bounds, uv: uvOf(slot, bounds.width * scale, bounds.height * scale) });
      yield* rasterise(on, drawing, { x: slot.x + PADDING, y: slot.y + PADDING }, scale);
    }
  }
  await inSlices(paintAll(brush));

  addGrain(brush);
  brush.fillStyle = 'white';
  brush.fillRect(solid.x + PADDING, solid.y + PADDING, SOLID_SIDE, SOLID_SIDE);
  return { image, regions, solid: uvOf(solid, SOLID_SIDE, SOLID_SIDE) };
}
