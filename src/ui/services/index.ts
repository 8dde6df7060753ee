export { createRequiredContext } from './requiredContext';
export type { Russian } from './russian';
export { ServicesContext, useMoment, useReducedMotion, useServices, useSound } from './services';
export { useLive } from './useLive';
export { useLiveEvents } from './useLiveEvents';
export { useRefusal } from './useRefusal';
