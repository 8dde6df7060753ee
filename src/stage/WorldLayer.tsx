import {
  type ComponentProps,
  type CSSProperties,
  type ReactNode,
  useLayoutEffect,
  useRef,
} from 'react';
import { type Area, centreOf, contains, type Point } from '@/core/geometry';
import { useCamera } from './camera/context';
import { useGlide } from './camera/useGlide';
import styles from './Playfield.module.css';

/** DOM that moves with the world. It follows the camera by style alone, with no React commit. */
export function WorldLayer({ children }: { readonly children: ReactNode }): ReactNode {
  const camera = useCamera();
  const layer = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    function follow(): void {
      const origin = camera.toScreen({ x: 0, y: 0 });
      layer.current?.style.setProperty('translate', `${origin.x}px ${origin.y}px`);
      layer.current?.style.setProperty('--zoom', `${camera.store.getState().zoom}px`);
    }
    follow();
    return camera.store.subscribe(follow);
  }, [camera]);

  return (
    <div ref={layer} className={styles.world}>
      {children}
    </div>
  );
}

const inWorld = (units: number): string => `calc(var(--zoom) * ${units})`;

const placedAt = ({ x, y }: Point): CSSProperties => ({ left: inWorld(x), top: inWorld(y) });

interface PinProps {
  readonly at: Point;
  readonly children: ReactNode;
}

/** Centres a sign or a label on a world point. It keeps its size at any zoom. */
export function Pin({ at, children }: PinProps): ReactNode {
  return (
    <div className={styles.pin} style={placedAt(at)}>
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
      style={{ ...placedAt(area), width: inWorld(area.width), height: inWorld(area.height) }}
      aria-label={label}
      onFocus={bringIntoView}
      onClick={onPress}
    />
  );
}
