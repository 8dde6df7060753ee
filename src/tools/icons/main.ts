import { type Drawing, svgDocument } from '@/art/kit';
import { withBrowser } from '../browser/launch';
import { roundEmblem, squareEmblem } from './emblem';

const ICONS: readonly { name: string; side: number; drawing: Drawing }[] = [
  { name: 'any', side: 192, drawing: roundEmblem },
  { name: 'any', side: 512, drawing: roundEmblem },
  { name: 'maskable', side: 512, drawing: squareEmblem(0.8) },
  { name: 'apple', side: 180, drawing: squareEmblem(0.94) },
];

await withBrowser(async (browser) => {
  const page = await browser.newPage();
  for (const { name, side, drawing } of ICONS) {
    const path = `public/icons/${name}-${side}.png`;
    await page.setContent(svgDocument(drawing, side / drawing.bounds.width));
    await page.locator('svg').screenshot({ path, omitBackground: true });
    console.log(path);
  }
});
