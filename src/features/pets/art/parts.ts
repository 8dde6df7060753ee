import { disc, type Drawing, layers, nib, oval, shadow, standing, type Svg } from '@/art/kit';
import { palette } from '@/art/palette';

/** Every pet faces right, and stands on its own shadow. */
export const petDrawing = (draw: () => Svg): Drawing => ({
  bounds: standing(100, 96, 6),
  draw: () => shadow(oval(0, 0, 30, 4)) + draw(),
});

export const fine = { stroke: nib.pattern } as const;
export const medium = { stroke: nib.prop } as const;

export const eye = (x: number, y: number, radius = 2): Svg =>
  layers(
    disc(x, y, radius, palette.ink),
    disc(x + radius * 0.3, y - radius * 0.35, radius * 0.35, palette.cream),
  );
