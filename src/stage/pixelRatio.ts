/** Beyond this, more pixels cost far more than they show. */
const MAX_PIXEL_RATIO = 2;

export const pixelRatio = (): number => Math.min(devicePixelRatio, MAX_PIXEL_RATIO);
