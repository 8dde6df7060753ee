import { renderHook, waitFor } from '@testing-library/react';
import { expect, test } from 'vitest';
import { ServicesContext } from './services';
import { useEntrance } from './useEntrance';

const enter = (services) =>
  renderHook(useEntrance, {
    wrapper: ({ children }) => <ServicesContext value={services}>{children}</ServicesContext>,
  }).result;

test('what moves in comes after the first frame', async () => {
  const isDue = enter({ reducedMotion: false });
  expect(isDue.current).toBe(false);
  await waitFor(() => expect(isDue.current).toBe(true));
});

test('with reduced motion it is there at once', () => {
  expect(enter({ reducedMotion: true }).current).toBe(true);
});
