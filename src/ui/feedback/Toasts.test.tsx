import { act, fireEvent, render, screen } from '@testing-library/react';
import { afterEach, expect, test, vi } from 'vitest';
import { ToastProvider, useToast } from './Toasts';

function Herald() {
  const toast = useToast();
  return <input aria-label="news" onChange={(event) => toast(event.target.value)} />;
}

const say = (value) => fireEvent.change(screen.getByLabelText('news'), { target: { value } });
const wait = (milliseconds) => act(() => vi.advanceTimersByTimeAsync(milliseconds));
const shown = () => screen.queryAllByText(/^news \d$/).map((toast) => toast.textContent);

afterEach(() => vi.useRealTimers());

test('each toast leaves in its own time, and only the latest three are shown', async () => {
  vi.useFakeTimers();
  render(<Herald />, { wrapper: ToastProvider });
  ['news 1', 'news 2', 'news 3'].forEach(say);
  await wait(2000);
  say('news 4');
  expect(shown()).toEqual(['news 2', 'news 3', 'news 4']);
  await wait(1000);
  await wait(1);
  expect(shown()).toEqual(['news 4']);
  await wait(2000);
  expect(shown()).toEqual([]);
});

test('a press where a toast lies takes it away, and a press beside it does not', () => {
  render(<Herald />, { wrapper: ToastProvider });
  say('news 1');
  screen.getByText('news 1').getBoundingClientRect = () => new DOMRect(100, 50, 200, 40);
  const pressAt = (clientX, clientY) =>
    fireEvent.pointerDown(screen.getByLabelText('news'), { clientX, clientY });
  pressAt(90, 70);
  pressAt(200, 95);
  expect(shown()).toEqual(['news 1']);
  pressAt(200, 70);
  expect(shown()).toEqual([]);
});
