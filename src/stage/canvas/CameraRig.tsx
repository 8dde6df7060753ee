import { useStore as useFiberStore } from '@react-three/fiber';
import { type ReactNode, useLayoutEffect } from 'react';
import { OrthographicCamera } from 'three';
import { palette } from '@/art/palette';
import { allOf, listen } from '@/platform/page';
import { useCamera } from '../camera/context';
import { usePacer } from './pacer';

/** Keeps three's camera and the canvas's size in step with the screen's camera. */
export function CameraRig(): ReactNode {
  const camera = useCamera();
  const pacer = usePacer();
  const fiber = useFiberStore();

  useLayoutEffect(() => {
    function follow(): void {
      const { camera: lens, size, gl, setSize, setDpr, invalidate } = fiber.getState();
      const { viewport } = camera.store.getState();
      if (size.width !== viewport.width || size.height !== viewport.height) {
        setDpr(pacer.pixelRatio());
        setSize(viewport.width, viewport.height);
      }
      if (lens instanceof OrthographicCamera) {
        const { x, y, width, height } = camera.view();
        Object.assign(lens, { left: x, right: x + width, top: y, bottom: y + height });
        lens.updateProjectionMatrix();
      }
      gl.setClearColor(palette.paper);
      invalidate();
    }
    follow();
    const canvas = fiber.getState().gl.domElement;
    return allOf(
      camera.store.subscribe(follow),
      listen(canvas, 'webglcontextlost', follow),
      listen(canvas, 'webglcontextrestored', follow),
    );
  }, [camera, fiber, pacer]);

  return null;
}
