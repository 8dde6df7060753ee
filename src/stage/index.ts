// The DOM side of the stage. Scenes import `@/stage/scene`, which brings three.js with it.
export { ARROW_STEPS } from './arrowSteps';
export { type Camera, createCamera, type Framing, isMeasured, showAll } from './camera/camera';
export { useCamera } from './camera/context';
export { useGlide } from './camera/useGlide';
export { useToWindow } from './camera/useToWindow';
export { Playfield } from './Playfield';
export { createStage, type Stage, StageContext, useStage } from './stage';
export { Hotspot, Pin } from './WorldLayer';
