export { useAtlas } from './atlas/useAtlas';
export { arc, easeInOut, easeOut, overshoot, sway } from './easing';
export { usePacer } from './canvas/pacer';
export { type Burst, paintBurst } from './sprites/burst';
export { type Frame, frameSeconds, type Motion } from './sprites/frame';
export type { Pen } from './sprites/pen';
export type { Placement } from './sprites/placement';
export { Sprites } from './sprites/Sprites';
export { type Animations, useAnimations } from './sprites/useAnimations';
