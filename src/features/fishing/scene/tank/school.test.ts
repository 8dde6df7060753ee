import { describe, expect, test } from 'vitest';
import { range } from '@/core/collections';
import { centreOf, contains } from '@/core/geometry';
import type { KeptFish } from '../../rules/aquarium';
import { caseOf, frameTank, homeOf, lengthOf, openWater, showPlace } from './layout';
import { createSchool, type Outing } from './school';

const PHONE = { width: 390, height: 844 };
const fish = range(12).map((id): KeptFish => ({
  id,
  species: 'perch',
  variant: 'plain',
  kg: id ? id * 9 : 0.05,
}));

function watch(seconds: number, changes: Partial<Outing> = {}, school = createSchool()) {
  const frames = range(seconds * 20).map((frame) =>
    school.swim({
      fish,
      tank: PHONE,
      seconds: frame / 20,
      isStill: false,
      chosen: undefined,
      focused: undefined,
      ...changes,
    }),
  );
  return { school, frames, last: frames.at(-1) ?? [] };
}

describe('the tank', () => {
  test.each([PHONE, { width: 1100, height: 620 }])('keeps its fish in the water at %o', (tank) => {
    expect(
      watch(60, { tank })
        .frames.flat()
        .filter((swimmer) => !contains(openWater(tank), swimmer)),
    ).toEqual([]);
  });

  test('is three quarters water on a turned phone', () => {
    const tank = frameTank({ width: 540, height: 262 }).bounds;
    const { lid, bench } = caseOf(tank);
    expect((lid + bench) / tank.height).toBeLessThan(0.25);
  });

  test('shows a heavier fish longer, and the heaviest still fits a phone', () => {
    expect(lengthOf(5)).toBeGreaterThan(lengthOf(1));
    expect(lengthOf(100)).toBeLessThan(PHONE.width / 2);
  });

  test('finds the fish under a tap, and none in empty water', () => {
    const { school, last } = watch(5);
    expect(last.map((swimmer) => school.fishAt(swimmer))).toEqual(fish);
    expect(school.fishAt({ x: 5, y: 5 })).toBeUndefined();
  });

  test('brings the chosen fish into view, and the focused one to its hotspot', () => {
    const { school } = watch(3, { chosen: 11, focused: 0 }, watch(1).school);
    expect(school.fishAt(showPlace(PHONE))?.id).toBe(11);
    expect(school.fishAt(centreOf(homeOf(0, fish.length, PHONE)))?.id).toBe(0);
  });

  test('lets a released fish swim out of sight', () => {
    const { frames, last } = watch(10, { fish: fish.slice(0, -1) }, watch(1).school);
    expect(frames[0]).toHaveLength(12);
    expect(last).toHaveLength(11);
  });

  test('stands still with motion reduced', () => {
    const { frames, last } = watch(2, { isStill: true });
    expect(last).toEqual(frames[0]);
  });
});
