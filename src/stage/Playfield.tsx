import { type ReactNode, useLayoutEffect, useRef } from 'react';
import { useStore } from 'zustand';
import type { Point } from '@/core/geometry';
import { lazyPart } from '@/ui';
import { ServicesContext, useServices } from '@/ui/services';
import { type Camera, isMeasured } from './camera/camera';
import { CameraContext } from './camera/context';
import { Gestures } from './camera/Gestures';
import { useOwnTouches } from './camera/useOwnTouches';
import styles from './Playfield.module.css';
import { useStage } from './stage';
import { StageNote } from './StageNote';
import { WorldLayer } from './WorldLayer';

const CameraRig = lazyPart(async () => (await import('./canvas/CameraRig')).CameraRig);

interface PlayfieldProps {
  readonly camera: Camera;
  /**
   * What goes on the canvas; make it `lazy`, to keep three.js out of the screen's own script.
   * It has the camera and the services as context, and takes everything else as props.
   */
  readonly scene: ReactNode;
  /** Its camera has one view, so there is no drag, wheel or pinch to listen for. */
  readonly fixed?: boolean;
  readonly onTap?: (world: Point) => void;
  /** `Pin`s and `Hotspot`s. They wait for the field's size, to be rendered and styled only once. */
  readonly children?: ReactNode;
}

/** Fills its parent with the canvas, and lets the player pan, zoom and tap it. */
export function Playfield({
  camera,
  scene,
  fixed = false,
  onTap,
  children,
}: PlayfieldProps): ReactNode {
  const stage = useStage();
  const services = useServices();
  const { status, error } = useStore(stage.status);
  const hasSize = useStore(camera.store, isMeasured);
  const surface = useRef<HTMLDivElement>(null);
  const field = useRef<HTMLDivElement>(null);

  useOwnTouches({ field, surface });

  useLayoutEffect(() => {
    const element = surface.current;
    if (!element) return undefined;
    element.append(stage.canvas);
    const measure = ({ clientWidth, clientHeight } = element): void => {
      const [width, height] = [clientWidth || innerWidth, clientHeight || innerHeight];
      const { viewport } = camera.store.getState();
      if (width !== viewport.width || height !== viewport.height) camera.resize({ width, height });
    };
    measure();
    const observer = new ResizeObserver(() => measure());
    observer.observe(element);
    return () => observer.disconnect();
  }, [stage, camera]);

  useLayoutEffect(() => {
    stage.show(
      <ServicesContext value={services}>
        <CameraContext value={camera}>
          <CameraRig />
          {scene}
        </CameraContext>
      </ServicesContext>,
    );
  }, [stage, services, camera, scene]);

  useLayoutEffect(() => () => stage.show(null), [stage]);

  // The canvas is a React root of its own, so its faults are handed on to this screen's boundary.
  if (error) throw error;

  return (
    <div ref={field} className={styles.playfield} data-status={status}>
      <div ref={surface} className={styles.surface} />
      {(onTap || !fixed) && (
        <Gestures field={field} surface={surface} camera={camera} isFixed={fixed} onTap={onTap} />
      )}
      <StageNote status={status} />
      <CameraContext value={camera}>
        <WorldLayer>{hasSize && children}</WorldLayer>
      </CameraContext>
    </div>
  );
}
