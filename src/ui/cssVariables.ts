import type { CSSProperties } from 'react';

/** Hands figures to a style sheet as custom properties. */
export const cssVariables = (values: Record<`--${string}`, number | string>): CSSProperties =>
  values;
