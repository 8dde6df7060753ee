import { createRoot, useFrame } from '@react-three/fiber';
import { type ReactNode, Suspense, useLayoutEffect } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { WebGLRenderer } from 'three';
import type { Stage } from '../stage';
import { AtlasShelfContext, createAtlasShelf } from '../atlas/useAtlas';
import { createPacer, PacerContext } from './pacer';

/** Pens place sprites in world units and the lens does the panning, so no object ever moves. */
const UNMOVED = { matrixAutoUpdate: false, matrixWorldAutoUpdate: false };

/** The canvas is black until a frame is drawn on it, so it is shown only then. */
function Shown({ status }: Pick<Stage, 'status'>): ReactNode {
  useFrame(({ gl }) => {
    const next = gl.getContext().isContextLost() ? 'restoring' : 'ready';
    if (status.getState().status !== next) status.setState({ status: next });
  });
  useLayoutEffect(() => () => status.setState({ status: 'loading' }), [status]);
  return null;
}

/** fiber's `createRoot` in place of `<Canvas>`, which would bring all of three into the bundle. */
export async function createRenderer(
  canvas: HTMLCanvasElement,
  context: WebGL2RenderingContext,
  status: Stage['status'],
): Promise<(scene: ReactNode) => void> {
  const root = createRoot(canvas);
  await root.configure({
    gl: new WebGLRenderer({ canvas, context }),
    orthographic: true,
    camera: { manual: true, near: -1, far: 1, position: [0, 0, 0], ...UNMOVED },
    scene: UNMOVED,
    frameloop: 'demand',
    flat: true,
    size: { width: 1, height: 1, top: 0, left: 0 },
  });
  const shelf = createAtlasShelf();
  const fiber = root.render(null);
  const pacer = createPacer({
    invalidate: () => fiber.getState().invalidate(),
    setDpr: (ratio) => fiber.getState().setDpr(ratio),
  });

  return (scene) =>
    void root.render(
      <AtlasShelfContext value={shelf}>
        <ErrorBoundary
          fallback={null}
          resetKeys={[scene]}
          onError={(error) => status.setState({ error })}
        >
          <PacerContext value={pacer}>
            <Suspense>
              {scene}
              {scene !== null && <Shown status={status} />}
            </Suspense>
          </PacerContext>
        </ErrorBoundary>
      </AtlasShelfContext>,
    );
}
