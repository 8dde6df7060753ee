import { render, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { keepOffPopupHead } from './keepOffPopupHead';

test.each([
  { where: 'stays, when it is clear of the head', title: 300, top: '' },
  { where: 'moves above the title', title: 100, top: '26px' },
  { where: 'moves to the body’s foot, when the window ends above it', title: 56, top: '440px' },
  { where: 'leaves the tabs, though it is clear of the title', title: 20, top: '440px' },
  { where: 'moves under a popup that leaves room there', title: 20, foot: 600, top: '600px' },
])('a stack of messages $where', ({ title, foot = window.innerHeight, top }) => {
  render(
    <>
      <div ref={keepOffPopupHead} role="log">
        <p />
      </div>
      <dialog open>
        <h2 data-popup-title>Title</h2>
        <main data-popup-body>
          <div role="tablist" />
        </main>
      </dialog>
    </>,
  );
  const boxes = {
    log: new DOMRect(0, 80, 320, 60),
    dialog: new DOMRect(10, title, 300, foot - title),
    heading: new DOMRect(60, title, 200, 30),
    tablist: new DOMRect(20, title + 50, 280, 44),
    main: new DOMRect(20, title + 50, 280, 450 - title),
  };
  for (const [role, box] of Object.entries(boxes))
    screen.getByRole(role).getBoundingClientRect = () => box;
  document.dispatchEvent(new Event('animationend'));
  expect(screen.getByRole('log').style.top).toBe(top);
});
