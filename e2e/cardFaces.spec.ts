import { CARD_FAMILIES } from '../src/features/cards/content/cards/catalog';
import { button } from './support/cards';
import { expect, SCREENS, test } from './support/test';

/** As the compendium lays them out, and then as in the hands of tablets and phones. */
const CARD_SIZES = [
  [],
  ['175px', '141px'],
  ['134px', '108px'],
  ['236px', '200px'],
  ['63px', '57px'],
  ['64px', '73px'],
  ['63px', '87px'],
  ['64px', '118px'],
  ['74px', '87px'],
  ['74px', '126px'],
  ['81px', '160px'],
  ['88px', '157px'],
  ['101px', '148px'],
];

/** Runs in the page. A small card shows signs in place of its words. */
function runningOff(allWords, sizes) {
  return sizes.flatMap(([width = '', height = '']) => {
    for (const words of allWords)
      Object.assign(words.closest('[aria-hidden]').parentElement.style, { width, height });
    return allWords
      .map((words) => (words.offsetWidth > 0 ? words : words.nextElementSibling))
      .filter((words) => {
        const letters = document.createRange();
        letters.selectNodeContents(words);
        const gems = words.closest('[aria-hidden]').querySelector('[data-gems]');
        return (
          words.scrollWidth > words.clientWidth ||
          words.getBoundingClientRect().bottom >
            words.parentElement.getBoundingClientRect().bottom + 1 ||
          (gems.offsetWidth > 0 &&
            letters.getBoundingClientRect().bottom > gems.getBoundingClientRect().top + 1)
        );
      })
      .map((words) => `${words.textContent} ${width} ${height}`);
  });
}

/** Runs in the page. A ribbon's tails are notched by 4% of its width. */
function touchingTheirRibbons(names, sizes) {
  return sizes.flatMap(([width = '', height = '']) => {
    for (const name of names)
      Object.assign(name.closest('[aria-hidden]').parentElement.style, { width, height });
    return names
      .filter((name) => {
        const letters = document.createRange();
        letters.selectNodeContents(name);
        const [text, ribbon] = [letters, name].map((part) => part.getBoundingClientRect());
        const margin = Math.min(text.left - ribbon.left, ribbon.right - text.right);
        return margin < ribbon.width * 0.04 + 1;
      })
      .map((name) => `${name.textContent} ${width} ${height}`);
  });
}

test.use({ ...SCREENS.desktop, contextOptions: { reducedMotion: 'reduce' } });

for (const [language, book] of Object.entries({ en: 'Compendium', ru: 'Лесная книга' })) {
  test(`no text runs off a card in ${language}`, async ({ page }) => {
    await page.goto(`./?lang=${language}#/cards`);
    await button(page, book).click();
    const panel = page.getByRole('tabpanel');
    await panel.getByRole('switch').click();
    for (const [index, cards] of Object.values(CARD_FAMILIES).entries()) {
      await panel.getByRole('radio').nth(index).click();
      await expect(panel.getByRole('listitem')).toHaveCount(cards.length);
      const overflowing = await panel.locator('[data-words]').evaluateAll(runningOff, CARD_SIZES);
      expect(overflowing).toEqual([]);
      const names = panel.locator('[style*="--longest-word"]');
      await expect(names).toHaveCount(cards.length);
      expect(await names.evaluateAll(touchingTheirRibbons, CARD_SIZES)).toEqual([]);
    }
  });
}
