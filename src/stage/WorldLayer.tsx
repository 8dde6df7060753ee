import { clsx } from 'clsx';
import {
  type ComponentProps,
  type CSSProperties,
  type ReactNode,
  useLayoutEffect,
  useRef,
} from 'react';
import { type Area, centreOf, contains, type Point, type Size } from '@/core/geometry';
import { useCamera } from './camera/context';
import { useGlide } from './camera/useGlide';
import styles from './Playfield.module.css';

/** The layer's side, in world units. It is large so that rounding it moves nothing on the map. */
const SIDE = 10_000;

/**
 * DOM that moves with the world. It is placed in shares of the layer, so following the camera
 * restyles one element and takes no React commit.
 */
export function WorldLayer({ children }: { readonly children: ReactNode }): ReactNode {
  const camera = useCamera();
  const layer = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    function follow(): void {
      const origin = camera.toScreen({ x: 0, y: 0 });
      const side = `${camera.store.getState().zoom * SIDE}px`;
      const translate = `${origin.x}px ${origin.y}px`;
      if (layer.current)
        Object.assign(layer.current.style, { translate, width: side, height: side });
    }
    follow();
    return camera.store.subscribe(follow);
  }, [camera]);

  return (
    <div ref={layer} className={styles.world} data-world>
      {children}
    </div>
  );
}

const inWorld = (units: number): string => `${(units / SIDE) * 100}%`;

const placedAt = ({ x, y }: Point): CSSProperties => ({ left: inWorld(x), top: inWorld(y) });

const sized = ({ width, height }: Size): CSSProperties => ({
  width: inWorld(width),
  height: inWorld(height),
});

interface PinProps {
  readonly at: Point;
  /** In world units: its link or button then covers that much, and never less than a finger. */
  readonly size?: Size;
  readonly className?: string;
  readonly children: ReactNode;
}

/** Centres a sign or a label on a world point. With no `size`, zooming doesn't scale it. */
export function Pin({ at, size, className, children }: PinProps): ReactNode {
  return (
    <div
      className={clsx(styles.pin, size && styles.patch, className)}
      style={{ ...placedAt(at), ...(size && sized(size)) }}
    >
      {children}
    </div>
  );
}

interface HotspotProps extends Pick<ComponentProps<'button'>, 'id' | 'tabIndex' | 'onKeyDown'> {
  readonly area: Area;
  readonly label: string;
  readonly onPress: () => void;
}

/** The keyboard's and screen reader's way to something on the canvas. Pointers pass through it. */
export function Hotspot({ area, label, onPress, ...button }: HotspotProps): ReactNode {
  const camera = useCamera();
  const glideTo = useGlide(camera);

  function bringIntoView(): void {
    const { x, y, width, height } = camera.view();
    const middle = { x: x + width / 8, y: y + height / 4, width: width * 0.75, height: height / 2 };
    if (!contains(middle, centreOf(area))) glideTo(centreOf(area));
  }

  return (
    <button
      {...button}
      type="button"
      className={styles.hotspot}
      style={{ ...placedAt(area), ...sized(area) }}
      aria-label={label}
      onFocus={bringIntoView}
      onClick={onPress}
    />
  );
}
