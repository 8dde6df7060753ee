import { areaOf, common } from './boxes';
import { clippingOf } from './clipping';
import { coverOf, isMeantToCover } from './covers';
import { describe } from './elements';
import { type Mark, marksIn } from './marks';

function rootsInUse(): Element[] {
  const popup = [...document.querySelectorAll('[data-popup-title]')].at(-1)?.closest('[role]');
  return popup ? [popup, ...document.querySelectorAll('[data-toasts]')] : [document.body];
}

const collisions = (lines: readonly Mark[]): string[] =>
  lines.flatMap((line, place) =>
    lines
      .slice(place + 1)
      .filter((other) => other.owner !== line.owner && areaOf(common(line.box, other.box)) > 1)
      .map((other) => `${line.name} runs into ${other.name}`),
  );

function faultsOfMarks(): string[] {
  const faults: string[] = [];
  const bareLines: Mark[] = [];
  for (const whole of rootsInUse().flatMap(marksIn)) {
    const { box, cutBy } = clippingOf(whole);
    const mark = { ...whole, box };
    if (cutBy) faults.push(`${mark.name} is cut off by ${describe(cutBy)}`);
    if (areaOf(box) === 0) continue;
    const cover = coverOf(mark);
    if (cover && !isMeantToCover(cover, mark))
      faults.push(`${mark.name} lies under ${describe(cover)}`);
    if (!cover && mark.kind === 'line') bareLines.push(mark);
  }
  return [...faults, ...collisions(bareLines)];
}

/** Words what is cut off or covered in the uppermost popup, or else on the whole page. */
export function findFaults(): string[] {
  const rule = document.head.appendChild(document.createElement('style'));
  rule.textContent = '* { pointer-events: auto !important }';
  const faults = faultsOfMarks();
  rule.remove();
  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.push('the page scrolls');
  return [...new Set(faults)];
}
