import { type Area, centreOf, clamp, type Size } from '@/core/geometry';
import { type Framing, showAll } from '@/stage';
import { compositionFor } from './compositionFor';

/** Below this zoom the buildings are too close for a finger. */
const ROOMY_ZOOM = 0.46;

/** The whole focus; a low window gives up its spare sky to show the town larger. */
export function framingFor(viewport: Size): Framing {
  const { focus, spareSky } = compositionFor(viewport);
  const wanted = viewport.height / Math.min(ROOMY_ZOOM, viewport.width / focus.width);
  const cut = clamp(focus.height - wanted, 0, spareSky);
  return showAll({ ...focus, y: focus.y + cut, height: focus.height - cut }, viewport);
}

/** The part of the picture that a window shows. */
export function viewFor(viewport: Size): Area {
  const { bounds, zoom } = framingFor(viewport);
  const [width, height] = [viewport.width / zoom, viewport.height / zoom];
  const { x, y } = centreOf(bounds);
  return { x: x - width / 2, y: y - height / 2, width, height };
}
