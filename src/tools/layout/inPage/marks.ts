import { type Box, shrunk } from './boxes';
import { describe, isSeen } from './elements';

/** In pixels, at each end of a line. */
const SIDE_BEARING = 1.5;
/** The share of a line's height, above and below, that has no letters in it. */
const LEADING = 0.27;
/** The share of a picture, on each side, where a badge may sit. */
const RIM = 0.3;

/** What has to be readable: a line of text, or the middle of a control's picture. */
export interface Mark {
  readonly kind: 'line' | 'picture';
  readonly owner: Element;
  readonly name: string;
  readonly box: Box;
}

function linesOf(owner: Element, text: Text): Mark[] {
  const words = text.data.trim();
  if (!words || !isSeen(owner)) return [];
  const range = document.createRange();
  range.setStart(text, text.data.indexOf(words));
  range.setEnd(text, text.data.trimEnd().length);
  return [...range.getClientRects()].map((line) => ({
    kind: 'line',
    owner,
    name: `“${words.slice(0, 32)}”`,
    box: shrunk(line, SIDE_BEARING, line.height * LEADING),
  }));
}

function pictureOf(picture: Element): Mark[] {
  const owner = picture.closest('button, a');
  if (!owner || !isSeen(picture)) return [];
  const whole = picture.getBoundingClientRect();
  const box = shrunk(whole, whole.width * RIM, whole.height * RIM);
  return [{ kind: 'picture', owner, name: `the picture of ${describe(owner)}`, box }];
}

export const marksIn = (root: Element): Mark[] => [
  ...[...root.querySelectorAll(':not(textarea, option)')].flatMap((owner) =>
    [...owner.childNodes].flatMap((node) => (node instanceof Text ? linesOf(owner, node) : [])),
  ),
  ...[...root.querySelectorAll('svg, img')].flatMap(pictureOf),
];
