import { untilPainted } from './canvas';

/** The longest frame that the game takes whole, so the fewest frames to draw. */
export const FRAME = 200;
const MOST_FRAMES = 300;
const REELS_AT = ['swim', 'rush', 'slack', 'far', 'frozen'];

export const glance = (page) =>
  page.evaluate(() => ({
    cue: document.querySelector('[data-cue]').dataset.cue,
    needle: document.querySelector('meter').value,
  }));

/** Time stands still but for the frames that a journey lets pass, so no machine is too slow. */
export async function stopTime(page) {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
}

export async function fromTheMenu(page) {
  await untilPainted(page);
  await stopTime(page);
  await page.getByRole('button', { name: 'Go fishing' }).first().click();
}

export function anglerWith(page, { down, up }) {
  let isDown = false;
  async function hold(wanted) {
    if (wanted !== isDown) await (wanted ? down() : up());
    isDown = wanted;
  }
  async function until(goal, holds = () => false) {
    for (let frame = 0; frame < MOST_FRAMES; frame++) {
      const sight = await glance(page);
      if (sight.cue === goal) return;
      await hold(holds(sight));
      await page.clock.fastForward(FRAME);
    }
    throw new Error(`The rod never said "${goal}"`);
  }
  async function castAndWait() {
    await until('idle');
    await hold(false);
    await until('charge', () => true);
    await until('bite', ({ cue, needle }) => cue === 'charge' && needle < 0.5);
  }
  const attentively = ({ cue, needle }) =>
    cue === 'bite' || (REELS_AT.includes(cue) && needle < (isDown ? 0.7 : 0.5));
  async function land() {
    await until('landing', attentively);
    await until('idle');
  }
  return { hold, until, castAndWait, land };
}

export function byMouse(page) {
  const down = () => page.mouse.move(200, 400).then(() => page.mouse.down());
  return anglerWith(page, { down, up: () => page.mouse.up() });
}

export async function byFinger(page) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, touchPoints = []) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints });
  let isTouching = false;
  const down = () => {
    isTouching = true;
    return touch('touchStart', [{ x: 200, y: 400 }]);
  };
  const end = async (type) => {
    if (isTouching) await touch(type);
    isTouching = false;
  };
  return {
    ...anglerWith(page, { down, up: () => end('touchEnd') }),
    cancel: () => end('touchCancel'),
  };
}
