import { seededRandom } from '../../src/core/random';
import { HOUR, MINUTE } from '../../src/core/time/units';

export const ROUTES = ['#/', '#/mine', '#/world', '#/cards', '#/fishing', '#/settings'];

const KEYS = 'Tab Enter Space Escape ArrowUp ArrowDown ArrowLeft ArrowRight 1 2 3 w p - ='.split(
  ' ',
);
const SIZES = [
  { width: 360, height: 640 },
  { width: 640, height: 360 },
  { width: 320, height: 480 },
  { width: 800, height: 500 },
];

/** Runs in the page: the middle of each control that a tap would reach, and any alarm on show. */
function survey() {
  const controls = document.querySelectorAll('button, a, input, textarea, [role=slider]');
  const targets = [...controls].flatMap((control) => {
    const { left, top, width, height } = control.getBoundingClientRect();
    const point = { x: left + width / 2, y: top + height / 2 };
    const hit = width > 0 ? document.elementFromPoint(point.x, point.y) : null;
    return control.contains(hit) || hit?.tagName === 'CANVAS' ? [point] : [];
  });
  const alarm =
    /NaN|Infinity|undefined|not being saved|is damaged\W*None|Open elsewhere|tale stumbled/;
  return { targets, alarm: alarm.exec(document.body?.textContent ?? '')?.[0] };
}

/** Takes one random step after another. Each names itself, and the alarm that it saw, if any. */
export function createMonkey(page, seed, startedAt) {
  const random = seededRandom('monkey', seed);
  let skipped = startedAt - Date.now();

  function anywhere() {
    const { width, height } = page.viewportSize();
    return { x: random.between(0, width), y: random.between(0, height) };
  }
  const tap = ({ x, y }) => page.touchscreen.tap(x, y);

  const moves = {
    tapControl: [55, (targets) => tap(random.pick(targets))],
    doubleTap: [4, (targets) => page.mouse.dblclick(...Object.values(random.pick(targets)))],
    tapAnywhere: [12, () => tap(anywhere())],
    key: [18, () => page.keyboard.press(random.pick(KEYS))],
    drag: [
      3,
      async (targets) => {
        await page.mouse.move(...Object.values(random.pick(targets)));
        await page.mouse.down();
        await page.mouse.move(...Object.values(anywhere()), { steps: 2 });
        await page.mouse.up();
      },
    ],
    resize: [2, () => page.setViewportSize(random.pick(SIZES))],
    back: [2, () => page.goBack({ waitUntil: 'commit' })],
    reload: [1, () => page.reload()],
    timePasses: [
      2,
      () =>
        page.clock.setSystemTime(Date.now() + (skipped += random.pick([MINUTE, MINUTE, 3 * HOUR]))),
    ],
  };

  // Dealt from a pack and not drawn freely, so that even a short run makes every kind of move.
  const pack = Object.entries(moves).flatMap(([name, [copies]]) => Array(copies).fill(name));
  let undealt = [];

  /** The game reloads itself after a reset or a restore, and a loading screen has no controls. */
  async function look() {
    const seen = await page.waitForFunction(
      `{ const seen = (${String(survey)})(); (seen.targets.length > 0 || seen.alarm) && JSON.stringify(seen) }`,
    );
    return JSON.parse(await seen.jsonValue());
  }

  return async function step(home) {
    if (!page.url().startsWith('http')) await page.goto(home);
    const { targets, alarm } = await look();
    if (undealt.length === 0) undealt = random.shuffled(pack);
    const name = undealt.pop();
    const [, move] = moves[name];
    if (!alarm) await move(targets);
    return { name, alarm };
  };
}
