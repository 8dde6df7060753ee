import { useEffect, useEffectEvent } from 'react';
import { centreOf } from '@/core/geometry';
import { type Camera, useGlide } from '@/stage';
import { areaOf } from '../../scene/layout';
import type { Lesson } from '../hud/lesson';

/** The share of the view by which the ore stands above the middle, clear of the lesson's words. */
const LIFT = 0.05;

/** The lesson about plans points at ore that a phone would not have in view. */
export function useFirstPlanInSight(lesson: Lesson | undefined, camera: Camera): void {
  const glideTo = useGlide(camera);
  const isAboutPlans = lesson?.words === 'plan';

  const showOre = useEffectEvent(() => {
    if (!lesson?.pointer) return;
    const { x, y } = centreOf(areaOf(lesson.pointer));
    glideTo({ x, y: y + camera.view().height * LIFT });
  });
  useEffect(() => {
    if (isAboutPlans) showOre();
  }, [isAboutPlans]);
}
