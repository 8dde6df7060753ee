import type { Features } from './features';

/** Everything that flows from one feature to another. */
export function linkFeatures(_features: Features): void {}
