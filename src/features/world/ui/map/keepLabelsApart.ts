import { type Area, widened } from '@/core/geometry';
import { stepsApart } from './stepsApart';

/** Measuring forces a layout, so it waits until the map has come to rest. */
const REST_MS = 120;
/** In screen pixels: any further, and it would seem to belong to something else. */
const REACH = { label: 28, march: 64 };
/** In screen pixels: the menu's plaque reaches past its box. */
const CONTROL_RIM = { x: 6, y: 4 };

function boxOf(element: Element): Area {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x, y, width, height };
}

/** In screen pixels: the ornament round the screen. */
const FRAME = 14;

const beyondSides = (): Area[] =>
  [FRAME - innerWidth, innerWidth - FRAME].map((x) => ({
    x,
    y: 0,
    width: innerWidth,
    height: innerHeight,
  }));

function arrange(screen: HTMLElement): void {
  const all = (selector: string): HTMLElement[] => [
    ...screen.querySelectorAll<HTMLElement>(selector),
  ];
  const [labels, marches] = [all('[data-label]'), all('[data-march]')];
  const shuns = [...all('[data-column]').map(boxOf), ...beyondSides()];
  const steps = stepsApart(
    [
      ...labels.map((label) => ({ area: boxOf(label), reach: REACH.label })),
      ...marches.map((tag) => ({ area: boxOf(tag), reach: REACH.march, shuns })),
    ],
    all('[data-slot] > *').map((control) => widened(boxOf(control), CONTROL_RIM)),
  );
  [...labels, ...marches].forEach((element, index) => {
    const step = steps[index];
    element.toggleAttribute('data-covered', !step);
    if (step) element.style.setProperty('--step', `${step.x}px ${step.y}px`);
  });
}

/** Moves labels off the controls and each other, and the marches' tags off them all. */
export function keepLabelsApart(screen: HTMLElement): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;

  function schedule(): void {
    clearTimeout(timer);
    timer = setTimeout(() => arrange(screen), REST_MS);
  }

  // The camera and the marches both move things by their style.
  const observer = new MutationObserver(schedule);
  observer.observe(screen, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ['style'],
  });
  schedule();
  return () => {
    clearTimeout(timer);
    observer.disconnect();
  };
}
