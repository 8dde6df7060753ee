import type { Area } from '@/core/geometry';
import type { Camera } from '@/stage';
import { isMostlyClear } from './labelling';

/** Measuring forces a layout, so it waits until the map has come to rest. */
const REST_MS = 120;

const areaOf = (element: Element): Area => element.getBoundingClientRect();

/** Hides each label that lies under a control of the screen, where only scraps of it would show. */
export function giveWayToControls(screen: HTMLElement, camera: Camera): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;

  function measure(): void {
    const controls = [...screen.querySelectorAll('[data-slot] > *')].map(areaOf);
    const labels = [...screen.querySelectorAll<HTMLElement>('[data-label]')];
    const areClear = labels.map((label) => isMostlyClear(areaOf(label), controls));
    labels.forEach((label, index) => label.toggleAttribute('data-covered', !areClear[index]));
  }

  function schedule(): void {
    clearTimeout(timer);
    timer = setTimeout(measure, REST_MS);
  }

  const observer = new MutationObserver(schedule);
  observer.observe(screen, { childList: true, subtree: true });
  const unsubscribe = camera.store.subscribe(schedule);
  schedule();
  return () => {
    clearTimeout(timer);
    observer.disconnect();
    unsubscribe();
  };
}
