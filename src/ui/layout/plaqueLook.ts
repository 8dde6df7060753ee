import { clsx } from 'clsx';
import type { CSSProperties } from 'react';
import type { Drawing } from '@/art/kit';
import { plaque } from '@/art/ornament/plaque';
import { type Colour, palette } from '@/art/palette';
import { cssImage } from '../pictures/pictureUrl';
import styles from './Plaque.module.css';

interface Paint {
  readonly board: Drawing;
  readonly ground: Colour;
  readonly text: Colour;
  /** For titles and other stressed words. */
  readonly accent: Colour;
}

const light = (ground: Colour, trim: Colour, accent: Colour): Paint => ({
  board: plaque(ground, trim),
  ground,
  text: palette.ink,
  accent,
});

const dark = (ground: Colour): Paint => ({
  board: plaque(ground, palette.gold),
  ground,
  text: palette.cream,
  accent: palette.cream,
});

const paints = {
  cream: light(palette.cream, palette.cinnabar, palette.cinnabar),
  paper: light(palette.paper, palette.ochre, palette.cinnabar),
  sand: light(palette.sand, palette.stone, palette.darkRed),
  gold: light(palette.gold, palette.cream, palette.darkRed),
  red: dark(palette.cinnabar),
  fir: dark(palette.fir),
  blue: dark(palette.blue),
  plum: dark(palette.plum),
  dark: dark(palette.darkFir),
};

export type Tone = keyof typeof paints;

interface Look {
  readonly className: string;
  readonly style: CSSProperties & Record<`--${string}`, string>;
}

/** Props that turn any element into a plaque. */
export function plaqueLook(
  tone: Tone,
  ...classNames: readonly (string | false | undefined)[]
): Look {
  const { board, ground, text, accent } = paints[tone];
  return {
    className: clsx(styles.plaque, classNames),
    style: {
      borderImageSource: cssImage(board),
      backgroundColor: ground,
      color: text,
      '--accent': accent,
    },
  };
}
