import { type RefCallback, useEffect, useEffectEvent, useState } from 'react';
import { centreOf } from '@/core/geometry';
import { type Camera, useGlide, useToWindow } from '@/stage';
import { areaOf } from '../../scene/layout';
import type { Lesson } from '../hud/lesson';
import { liftOverHint } from './framing';

/** A ref for the lesson's words. The camera brings what they point at out from under them. */
export function usePointerInSight(
  lesson: Lesson | undefined,
  camera: Camera,
): RefCallback<HTMLElement> {
  const glideTo = useGlide(camera);
  const toWindow = useToWindow(camera);
  const [hint, setHint] = useState<HTMLElement | null>(null);

  const reveal = useEffectEvent(() => {
    if (!hint || !lesson?.pointer) return;
    const now = camera.store.getState();
    const target = areaOf(lesson.pointer);
    // The lesson about plans points at ore that a phone would not have in view.
    const isFar = lesson.words === 'plan';
    const from = isFar ? centreOf(target) : now;
    const middle = toWindow(now);
    const box = hint.getBoundingClientRect();
    const lift = liftOverHint(target, {
      x: from.x + (box.x - middle.x) / now.zoom,
      y: from.y + (box.y - middle.y) / now.zoom,
      width: box.width / now.zoom,
    });
    if (isFar || lift > 0) glideTo({ x: from.x, y: from.y + lift });
  });

  const subject = JSON.stringify(lesson);
  useEffect(() => {
    if (!hint || !subject) return undefined;
    reveal();
    const observer = new ResizeObserver(() => reveal());
    observer.observe(hint);
    return () => observer.disconnect();
  }, [hint, subject]);

  return setHint;
}
