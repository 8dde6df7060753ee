import type { CSSProperties } from 'react';

/** Hands figures to a style sheet as custom properties. */
export const variables = (values: Record<`--${string}`, number | string>): CSSProperties => values;
