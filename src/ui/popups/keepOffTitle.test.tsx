import { render, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { keepOffTitle } from './keepOffTitle';

test.each([
  { where: 'stays, when it is clear of the title', title: 300, top: '' },
  { where: 'moves above the title', title: 100, top: '26px' },
  { where: 'moves below the title, when the window ends above it', title: 56, top: '100px' },
])('a stack of messages $where', ({ title, top }) => {
  render(
    <>
      <div ref={keepOffTitle} role="log">
        <p />
      </div>
      <h2 data-popup-title>Title</h2>
    </>,
  );
  screen.getByRole('log').getBoundingClientRect = () => new DOMRect(0, 80, 320, 60);
  screen.getByRole('heading').getBoundingClientRect = () => new DOMRect(60, title, 200, 30);
  document.dispatchEvent(new Event('animationend'));
  expect(screen.getByRole('log').style.top).toBe(top);
});
