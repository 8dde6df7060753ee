import { expect, test } from 'vitest';
import { diggingPose, SWING_SECONDS } from './poses';

const aimOf = (facing) => {
  const { lean, arm } = diggingPose(facing, 0);
  return lean + arm;
};

test('the pick lands on the side where the ore is', () => {
  expect(aimOf('up')).toBeLessThan(-45);
  expect(Math.abs(aimOf('right'))).toBeLessThan(15);
  expect(aimOf('down')).toBeGreaterThan(45);
});

test.each(['up', 'down', 'left', 'right'] as const)(
  'a swing %s is wide, and ends where it began',
  (facing) => {
    const armAt = (share) => diggingPose(facing, share * SWING_SECONDS).arm;
    expect(Math.abs(armAt(0.8) - armAt(0))).toBeGreaterThan(60);
    expect(armAt(1)).toBeCloseTo(armAt(0));
  },
);
