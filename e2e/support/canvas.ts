import { expect } from '@playwright/test';

export const untilPainted = (page) =>
  expect(page.locator('[data-status=ready] canvas')).toBeVisible();

/** Taps the screen where something is, by finger or mouse, as a player would. */
export async function tapAt(page, { x, y }) {
  const hasTouch = await page.evaluate(() => navigator.maxTouchPoints > 0);
  await (hasTouch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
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

/** Counts WebGL's own calls. The result gives the draw calls of each frame since it was last read. */
export async function watchFrames(page) {
  await page.addInitScript(() => {
    const frames = [];
    window.takeFrames = () => frames.splice(0);
    const gl = WebGL2RenderingContext.prototype;
    for (const name of Object.getOwnPropertyNames(gl).filter((key) =>
      /^(clear$|draw(Arrays|Elements))/.test(key),
    )) {
      const original = gl[name];
      gl[name] = function counted(...parameters) {
        if (name === 'clear') frames.push(0);
        else frames[frames.length - 1]++;
        return original.apply(this, parameters);
      };
    }
  });
  return () => page.evaluate(() => window.takeFrames());
}

/** Counts React's commits through the hook that it offers its developer tools. */
export async function watchCommits(page) {
  await page.addInitScript(() => {
    window.commits = 0;
    window.__REACT_DEVTOOLS_GLOBAL_HOOK__ = {
      supportsFiber: true,
      inject: () => 1,
      onCommitFiberRoot: () => window.commits++,
    };
  });
  return () => page.evaluate(() => window.commits);
}
