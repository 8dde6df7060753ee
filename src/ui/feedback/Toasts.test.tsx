import { act, fireEvent, render, screen } from '@testing-library/react';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { ToastProvider, useClearToasts, useToast } from './Toasts';

function Herald() {
  const toast = useToast();
  const tell = ({ target: { value } }) =>
    toast(value, { picture: <img alt={value} />, outlastsPage: value.startsWith('gift') });
  return (
    <>
      <input aria-label="news" onChange={tell} />
      <button onClick={useClearToasts()}>turn the page</button>
    </>
  );
}

const say = (value) => fireEvent.change(screen.getByLabelText('news'), { target: { value } });
const press = () => fireEvent.pointerDown(screen.getByLabelText('news'));
const wait = (milliseconds) => act(() => vi.advanceTimersByTimeAsync(milliseconds));
const shown = () => screen.queryAllByRole('img').map((picture) => picture.alt);
const spoken = () => screen.queryAllByText(/^\w+ \d$/).map((toast) => toast.textContent);

beforeEach(() => {
  vi.useFakeTimers();
  render(<Herald />, { wrapper: ToastProvider });
});
afterEach(() => vi.useRealTimers());

test('news that come together are spoken at once and shown in turn, and the last lingers', async () => {
  ['news 1', 'news 2'].forEach(say);
  expect(spoken()).toEqual(['news 1', 'news 2']);
  await wait(1200);
  expect(shown()).toEqual(['news 1']);
  await wait(10);
  expect(shown()).toEqual(['news 2']);
  await wait(2700);
  expect(shown()).toEqual(['news 2']);
  await wait(100);
  expect(spoken()).toEqual([]);
});

test('the answer to a press replaces the toast shown, and those waiting keep their turn', () => {
  ['news 1', 'news 2'].forEach(say);
  press();
  ['answer 1', 'news 3'].forEach(say);
  expect(shown()).toEqual(['answer 1']);
  expect(spoken()).toEqual(['answer 1', 'news 2', 'news 3']);
});

test('a flood of news keeps only the latest six', () => {
  [1, 2, 3, 4, 5, 6, 7].forEach((number) => say(`news ${number}`));
  expect(spoken()).toEqual([2, 3, 4, 5, 6, 7].map((number) => `news ${number}`));
});

test('turning the page ends its news, but not a gift', () => {
  ['news 1', 'gift 1'].forEach(say);
  fireEvent.click(screen.getByRole('button'));
  expect(shown()).toEqual(['gift 1']);
});

test('a press on a toast takes them all away', () => {
  ['news 1', 'gift 1'].forEach(say);
  fireEvent.click(screen.getByText('news 1'));
  expect(spoken()).toEqual([]);
});
