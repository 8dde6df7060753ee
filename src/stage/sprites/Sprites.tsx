import { useFrame, useStore as useFiberStore } from '@react-three/fiber';
import { type ReactNode, useLayoutEffect, useMemo, useRef } from 'react';
import { useServices } from '@/ui/services';
import type { Atlas } from '../atlas/useAtlas';
import { useCamera } from '../camera/context';
import { usePacer } from '../canvas/pacer';
import { batchOf } from './batch';
import { type Frame, frameSeconds, type Motion } from './frame';
import { createPen, type Pen } from './pen';

interface SpritesProps<Name extends string> {
  readonly atlas: Atlas<Name>;
  /** Layers with a higher order cover those with a lower one. No two of one atlas share an order. */
  readonly order: number;
  /** Called for each frame that is drawn, outside React. */
  readonly paint: (pen: Pen<Name>, frame: Frame) => Motion;
  /** Skips blending, which is much cheaper. For a backdrop with no see-through pixel. */
  readonly opaque?: boolean;
  /** Nothing in it moves, so it is painted again only for a new view or new props. */
  readonly fixed?: boolean;
}

/** A layer of pictures from one atlas, in one draw call. */
export function Sprites<Name extends string>({
  atlas,
  order,
  paint,
  opaque = false,
  fixed = false,
}: SpritesProps<Name>): ReactNode {
  const { moment, reducedMotion } = useServices();
  const camera = useCamera();
  const fiber = useFiberStore();
  const { mesh, quads, upload } = batchOf(atlas.texture, order, opaque);
  const pen = useMemo(() => createPen(atlas, quads), [atlas, quads]);
  const pacer = usePacer();
  const paintedFor = useRef<unknown>(undefined);

  // The mesh outlives the screen, and a `primitive` would make a new instance of it at each visit.
  useLayoutEffect(() => {
    const { scene } = fiber.getState();
    scene.add(mesh);
    return () => {
      scene.remove(mesh);
      pacer.redraw();
    };
  }, [fiber, mesh, pacer]);

  useLayoutEffect(() => {
    paintedFor.current = undefined;
    pacer.redraw();
  });

  useFrame(() => {
    const pose = camera.store.getState();
    if (fixed && paintedFor.current === pose) return;
    paintedFor.current = pose;
    const seconds = frameSeconds();
    const ambient = reducedMotion ? 0 : seconds;
    const { now } = moment.getState();
    quads.clear();
    const motion = paint(pen, { seconds, ambient, now, view: camera.view(), reducedMotion });
    upload();
    pacer.ask(motion === 'ambient' && reducedMotion ? 'still' : motion);
  });

  return null;
}
