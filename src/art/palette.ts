export type Colour = `#${string}`;

export const palette = {
  ink: '#2B1D16',
  cream: '#FCF4DE',
  paper: '#F3E6C4',
  sand: '#E2CB98',

  cinnabar: '#B5301E',
  darkRed: '#7C2218',
  gold: '#E5AE35',
  ochre: '#C98B3C',
  blue: '#2C4F7C',
  plum: '#5B3A5C',
  mauve: '#9A7F92',

  lightWood: '#DDB273',
  wood: '#B97F48',
  darkWood: '#774828',

  darkFir: '#1C342E',
  fir: '#2F5441',
  green: '#4C7A52',
  moss: '#7C9248',
  meadow: '#B0B565',
  sage: '#9DB195',

  shallows: '#A5C9BC',
  lightWater: '#79ADA9',
  water: '#54919A',
  deepWater: '#3A7286',
  abyss: '#28546E',

  zenith: '#A5C9BC',
  highSky: '#CFD8B8',
  sky: '#F8E3A8',
  lowSky: '#F6D596',
  horizon: '#F3C884',
  lowSun: '#E9A472',

  steel: '#B4BFC0',
  stone: '#9C968A',
  skin: '#F2C79D',
  blush: '#E08A6B',
} as const satisfies Record<string, Colour>;

/** Red, green and blue of a six-digit colour, each from 0 to 255. */
export function channelsOf(colour: Colour): readonly [number, number, number] {
  const packed = Number.parseInt(colour.slice(1), 16);
  return [packed >> 16, (packed >> 8) & 0xff, packed & 0xff];
}

export function mix(from: Colour, to: Colour, share: number): Colour {
  const target = channelsOf(to);
  const digits = channelsOf(from).map((channel, index) =>
    Math.round(channel + ((target[index] ?? 0) - channel) * share)
      .toString(16)
      .padStart(2, '0'),
  );
  return `#${digits.join('')}`;
}

export const darken = (colour: Colour, share: number): Colour => mix(colour, palette.ink, share);

export const lighten = (colour: Colour, share: number): Colour => mix(colour, palette.cream, share);
