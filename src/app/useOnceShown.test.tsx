import { act, renderHook } from '@testing-library/react';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { PopupQueueProvider, usePopupHold } from '@/ui';
import { useOnceShown } from './useOnceShown';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test.each([
  [true, 'fighting'],
  [false, 'won'],
])('where news may be early (%s), a playback is watched with "%s"', (mayBeEarly, meanwhile) => {
  const { result, rerender } = renderHook(
    ({ news, isPlaying }) => {
      usePopupHold(isPlaying);
      return useOnceShown(news, mayBeEarly);
    },
    { wrapper: PopupQueueProvider, initialProps: { news: 'fighting', isPlaying: false } },
  );
  rerender({ news: 'won', isPlaying: true });
  act(() => void vi.runAllTimers());
  expect(result.current).toBe(meanwhile);

  rerender({ news: 'won', isPlaying: false });
  act(() => void vi.runAllTimers());
  expect(result.current).toBe('won');
});
