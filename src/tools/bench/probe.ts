import type { BrowserContext, Page } from '@playwright/test';

export const MOST_DRAW_CALLS = 20;

interface Frame {
  drawCalls: number;
  scriptMs: number;
}

export interface Probe {
  /** Those drawn since they were last taken. */
  readonly frames: Frame[];
  commits: number;
  /** In milliseconds, of those that began after the first paint. */
  longestTask: number;
  textures: number;
  buffers: number;
}

declare global {
  interface Window {
    probe: Probe;
  }
}

/** Runs in the page, ahead of the game, and watches it through WebGL's and React's own doors. */
function install(): void {
  const probe: Probe = { frames: [], commits: 0, longestTask: 0, textures: 0, buffers: 0 };
  let frame: Frame = { drawCalls: 0, scriptMs: 0 };
  let beat = { time: 0, scriptMs: 0, hasDrawn: false };
  window.probe = probe;

  new PerformanceObserver((list) => {
    const firstPaint = performance.getEntriesByType('paint')[0]?.startTime ?? Infinity;
    for (const { startTime, duration } of list.getEntries())
      if (startTime > firstPaint) probe.longestTask = Math.max(probe.longestTask, duration);
  }).observe({ type: 'longtask' });

  const ask = window.requestAnimationFrame.bind(window);
  window.requestAnimationFrame = (callback) =>
    ask((time) => {
      if (time !== beat.time) beat = { time, scriptMs: 0, hasDrawn: false };
      const start = performance.now();
      callback(time);
      beat.scriptMs += performance.now() - start;
      if (beat.hasDrawn) frame.scriptMs = beat.scriptMs;
    });

  const gl = WebGL2RenderingContext.prototype;
  function after(name: string, count: () => unknown): void {
    const original: (...values: unknown[]) => unknown = Reflect.get(gl, name);
    Reflect.set(gl, name, function counted(this: unknown, ...values: unknown[]) {
      count();
      return original.apply(this, values);
    });
  }
  after('clear', () => {
    frame = { drawCalls: 0, scriptMs: 0 };
    beat.hasDrawn = true;
    probe.frames.push(frame);
  });
  for (const name of Object.getOwnPropertyNames(gl))
    if (/^draw(Arrays|Elements|RangeElements)/.test(name)) after(name, () => frame.drawCalls++);
  after('createTexture', () => probe.textures++);
  after('deleteTexture', () => probe.textures--);
  after('createBuffer', () => probe.buffers++);
  after('deleteBuffer', () => probe.buffers--);

  Reflect.set(window, '__REACT_DEVTOOLS_GLOBAL_HOOK__', {
    supportsFiber: true,
    inject: () => 1,
    onCommitFiberRoot: () => probe.commits++,
  });
}

// tsx wraps named functions in a helper of its own, which a page lacks.
const NAME_HELPER = 'globalThis.__name ??= (value) => value;';

export const addProbe = (to: BrowserContext | Page): Promise<unknown> =>
  to.addInitScript(`${NAME_HELPER} if (!window.probe) (${String(install)})();`);

export const takeFrames = (page: Page): Promise<Frame[]> =>
  page.evaluate(() => window.probe.frames.splice(0));

export const longestTaskOf = (page: Page): Promise<number> =>
  page.evaluate(() => window.probe.longestTask);

export async function commitsOf(page: Page): Promise<number> {
  const commits = await page.evaluate(() => window.probe.commits);
  if (commits === 0) throw new Error('React has told of no commit, so none can be counted.');
  return commits;
}
