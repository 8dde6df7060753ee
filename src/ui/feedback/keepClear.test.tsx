import { render, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { keepClear } from './keepClear';

test.each([
  { where: 'stays, when it is clear of the head', title: 300, top: '' },
  { where: 'moves above the title', title: 100, top: '26px' },
  { where: 'moves to the body’s foot, when the window ends above it', title: 56, top: '440px' },
  { where: 'leaves the tabs, though it is clear of the title', title: 20, top: '440px' },
  { where: 'moves under a popup that leaves room there', title: 20, foot: 600, top: '600px' },
])('a stack of messages $where', ({ title, foot = window.innerHeight, top }) => {
  render(
    <>
      <div ref={keepClear} role="log" data-toasts>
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

test.each([
  { where: 'stay, when the toast is clear of them', toast: 20, top: '' },
  { where: 'move under a toast', toast: 100, top: '166px' },
  { where: 'move under the last of two toasts', toast: 100, second: 168, top: '234px' },
  { where: 'move above a toast at the window’s foot', tags: 700, toast: 700, top: '654px' },
  { where: 'go under a popup whose head has a toast', tags: 0, toast: 0, title: 70, top: '600px' },
])('the tags of gifts $where', ({ tags = 120, toast, second = toast, title, top }) => {
  render(
    <>
      <output data-toast />
      <div role="alert" data-toast />
      <div ref={keepClear} role="log" data-gifts>
        <p />
      </div>
      <dialog open>
        <h2 data-popup-title={title}>Title</h2>
        <main data-popup-body />
      </dialog>
    </>,
  );
  const boxes = {
    status: new DOMRect(20, toast, 280, 60),
    alert: new DOMRect(20, second, 280, 60),
    log: new DOMRect(0, tags, 320, 40),
    dialog: new DOMRect(10, 70, 300, 530),
    heading: new DOMRect(60, 70, 200, 30),
    main: new DOMRect(20, 120, 280, 400),
  };
  for (const [role, box] of Object.entries(boxes))
    screen.getByRole(role).getBoundingClientRect = () => box;
  document.dispatchEvent(new Event('animationend'));
  expect(screen.getByRole('log').style.top).toBe(top);
});
