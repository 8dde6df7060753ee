import type { ReactNode } from 'react';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { createRequiredContext } from '@/ui/services';

/** `restoring`: the graphics card has dropped the picture, and all but the canvas still works. */
export type StageStatus = 'loading' | 'ready' | 'restoring' | 'noWebGL';

export interface Stage {
  /** The visit's one canvas. Each screen in turn takes it into its own layout. */
  readonly canvas: HTMLCanvasElement;
  readonly status: StoreApi<{ readonly status: StageStatus; readonly error?: unknown }>;
  /** Replaces what is on the canvas; `null` clears it, and its fault. The first scene loads three.js. */
  readonly show: (scene: ReactNode) => void;
}

export const [StageContext, useStage] = createRequiredContext<Stage>('StageContext');

// Sprites bring their own smooth edges and are sorted by order, and both buffers cost frame rate.
const CONTEXT_OPTIONS: WebGLContextAttributes = { antialias: false, depth: false, alpha: false };

export function createStage(): Stage {
  const canvas = document.createElement('canvas');
  const status: Stage['status'] = createStore(() => ({ status: 'loading' as StageStatus }));
  let latest: ReactNode;
  let isDue = false;
  let render: ((scene: ReactNode) => void) | undefined;
  let starting: Promise<void> | undefined;

  async function start(): Promise<void> {
    const context = canvas.getContext('webgl2', CONTEXT_OPTIONS);
    if (!context) return status.setState({ status: 'noWebGL' });
    const { createRenderer } = await import('./canvas/renderer');
    render = await createRenderer(canvas, context, status);
    render(latest);
  }

  // One commit takes a screen's scene away, brings the next one's, and measures it.
  function renderSoon(): void {
    if (isDue) return;
    isDue = true;
    queueMicrotask(() => {
      isDue = false;
      render?.(latest);
    });
  }

  return {
    canvas,
    status,
    show: (scene) => {
      latest = scene;
      renderSoon();
      if (scene === null) {
        // At once, or the next screen would show this one's last picture for a moment.
        return status.setState((was) => ({
          status: was.status === 'noWebGL' ? was.status : 'loading',
          error: undefined,
        }));
      }
      starting ??= start().catch((error: unknown) => {
        starting = undefined;
        status.setState({ error });
      });
    },
  };
}
