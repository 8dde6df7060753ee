import { expect } from '@playwright/test';
import { addProbe, commitsOf, takeFrames } from '../../src/tools/bench/probe';

export const untilPainted = (page) =>
  expect(page.locator('[data-status=ready] canvas')).toBeVisible();

/** The storyteller, the music and the fonts come after the first picture. */
export async function untilSettled(page) {
  await untilPainted(page);
  let arrivals = 0;
  page.on('requestfinished', () => arrivals++);
  await expect(page.locator('aside [aria-haspopup=dialog]').first()).toBeVisible();
  await expect
    .poll(async () => {
      arrivals = 0;
      await page.waitForTimeout(750);
      return arrivals;
    })
    .toBe(0);
}

/** Taps the screen where something is, by finger or mouse, as a player would. */
export async function tapAt(page, { x, y }) {
  const hasTouch = await page.evaluate(() => navigator.maxTouchPoints > 0);
  await (hasTouch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
}

/** The stamps make it a flick, however slowly the events arrive. */
export async function flickThenTap(page, from, to, tapped) {
  const device = await page.context().newCDPSession(page);
  let timestamp = Date.now() / 1000;
  const touch = (type, ...touchPoints) =>
    device.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: (timestamp += 0.02) });
  await touch('touchStart', from);
  for (const share of [0.25, 0.5, 0.75, 1])
    await touch('touchMove', {
      x: from.x + (to.x - from.x) * share,
      y: from.y + (to.y - from.y) * share,
    });
  await touch('touchEnd');
  await touch('touchStart', tapped);
  await touch('touchEnd');
}

/** The middle of an element, once the camera has stopped moving it. */
export async function restingPoint(locator) {
  let before;
  let box;
  await expect
    .poll(
      async () => {
        [before, box] = [box, await locator.boundingBox()];
        return box && JSON.stringify(box) === JSON.stringify(before);
      },
      { intervals: [250] },
    )
    .toBe(true);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** A hotspot lets pointers through, so this finds a thing by its name and taps the canvas itself. */
export async function tapOnCanvas(hotspot) {
  const page = hotspot.page();
  const point = await restingPoint(hotspot);
  await expect
    .poll(() => page.evaluate(({ x, y }) => document.elementFromPoint(x, y)?.tagName, point))
    .toBe('CANVAS');
  await tapAt(page, point);
}

/** The result gives the draw calls of each frame since it was last read. */
export async function watchFrames(page) {
  await addProbe(page);
  return async () => (await takeFrames(page)).map(({ drawCalls }) => drawCalls);
}

export async function watchCommits(page) {
  await addProbe(page);
  return () => commitsOf(page);
}
