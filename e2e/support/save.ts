import { SAVE_KEY } from '../../src/core/save/saveFile';

export const savedText = (page) => page.evaluate((key) => localStorage.getItem(key), SAVE_KEY);

export const savedSection = async (page, name) =>
  JSON.parse(await savedText(page)).sections[name].data;

/** Puts a save in the browser before the game first opens. A reload keeps what was played since. */
export const startFromText = (page, text) =>
  page.addInitScript(
    ([key, save]) => localStorage.getItem(key) ?? localStorage.setItem(key, save),
    [SAVE_KEY, text],
  );

/** Goes on, in the browser, with a game that was played up to some point in a sandbox. */
export async function startFrom(page, { game, clock }) {
  await page.clock.setSystemTime(clock.now());
  await startFromText(page, game.save.print());
}

/** Drawing is most of what a page costs, and a test of the save needs none. */
export const withoutPictures = (context) =>
  context.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
