import { each, layers, type Svg } from '@/art/kit';
import { channelsOf, type Colour, darken, mix, palette } from '@/art/palette';
import type { VariantId } from '../content/variants';
import { VARIANT_COLOURS, WHITE } from './colours';
import { glint } from './fish/parts';

const RAINBOW: readonly Colour[] = [
  '#A06AD8',
  '#4C8FE0',
  '#3CC0B4',
  '#72C84C',
  '#F6D63C',
  '#F59A34',
  '#E8503C',
];
const RAINBOW_SHADES = [0.15, 0.5, 0.85];
const GLINTS = [
  { x: 18, y: -9 },
  { x: -22, y: 6 },
  { x: 0, y: 12 },
  { x: -44, y: -12 },
  { x: 54, y: 13 },
];
const GLINT_COUNTS: Readonly<Record<VariantId, number>> = {
  plain: 0,
  copper: 1,
  silver: 2,
  quartz: 2,
  gold: 3,
  emerald: 4,
  diamond: 5,
  rainbow: 5,
};

function lightnessOf(colour: Colour): number {
  const [red, green, blue] = channelsOf(colour);
  return (0.3 * red + 0.59 * green + 0.11 * blue) / 255;
}

/** The colour as a dark, middle or light tone of itself. */
const tone = (colour: Colour, lightness: number): Colour =>
  lightness < 0.55
    ? darken(colour, (0.55 - lightness) * 1.15)
    : mix(colour, WHITE, (lightness - 0.55) * 1.5);

const refill = (art: Svg, paintFor: (lightness: number) => string): Svg =>
  art.replaceAll(/fill="(#[\da-f]{6})"/gi, (whole, colour: Colour) =>
    colour === palette.ink || colour === WHITE ? whole : `fill="${paintFor(lightnessOf(colour))}"`,
  );

function inRainbow(art: Svg): Svg {
  const gradients = each(RAINBOW_SHADES, (lightness, shade) => {
    const stops = each(
      RAINBOW,
      (colour, index) =>
        `<stop offset="${index / (RAINBOW.length - 1)}" stop-color="${tone(colour, 0.25 + lightness * 0.65)}"/>`,
    );
    return `<linearGradient id="rainbow${shade}" gradientUnits="userSpaceOnUse" x1="-48" x2="54">${stops}</linearGradient>`;
  });
  return (
    gradients +
    refill(art, (lightness) => `url(#rainbow${Math.min(2, Math.floor(lightness * 2.7))})`)
  );
}

/** Keeps a creature's lights and darks, so that its markings still tell the species. */
export function inVariant(art: Svg, variant: VariantId): Svg {
  if (variant === 'plain') return art;
  return layers(
    variant === 'rainbow'
      ? inRainbow(art)
      : refill(art, (lightness) => tone(VARIANT_COLOURS[variant], lightness)),
    each(GLINTS.slice(0, GLINT_COUNTS[variant]), (at, index) =>
      glint(at, 7 - index * 0.6, WHITE, 0.6),
    ),
  );
}

export const inSilhouette = (art: Svg): Svg =>
  art.replaceAll(/"#[\da-f]{6}"/gi, `"${mix(palette.sand, palette.darkWood, 0.55)}"`);
