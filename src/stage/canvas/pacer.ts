import { sum } from '@/core/collections';
import { onPageShown } from '@/platform/page';
import { createRequiredContext } from '@/ui/services';
import { pixelRatio } from '../pixelRatio';
import type { Motion } from '../sprites/frame';
import { adaptPace, firstPace } from './pace';

const SPELL_MS = 500;
/** A longer gap is a pause or a load, and says nothing about the cost of a frame. */
const LONGEST_GAP_MS = 250;

interface Canvas {
  readonly invalidate: () => void;
  readonly setDpr: (pixelRatio: number) => void;
}

export interface Pacer {
  /** Called by a painter in each frame, with when it needs the next. */
  readonly ask: (motion: Motion) => void;
  /** Called outside a frame, when what is to be drawn has changed. */
  readonly redraw: () => void;
  readonly pixelRatio: () => number;
}

export const [PacerContext, usePacer] = createRequiredContext<Pacer>('PacerContext');

/** Draws the frames that painters ask for, as often and as sharply as the device can afford. */
export function createPacer(canvas: Canvas): Pacer {
  let pace = firstPace(Math.max(1, pixelRatio()));
  let isSharp = true;
  let spell = { gaps: [] as number[], wasBusy: false };
  let askedAt = 0;
  let isAmbientDue = false;
  let isWatching = false;
  let lastBeat = -Infinity;

  function learn(gap: number): void {
    if (gap < LONGEST_GAP_MS) spell.gaps.push(gap);
    if (sum(spell.gaps) < SPELL_MS) return;
    const before = pace;
    pace = adaptPace(pace, spell.gaps, spell.wasBusy);
    spell = { gaps: [], wasBusy: false };
    if (pace.pixelRatio === before.pixelRatio) return;
    isSharp = false;
    canvas.setDpr(pace.pixelRatio);
  }

  function watch(time: number): void {
    learn(time - lastBeat);
    lastBeat = time;
    const waited = performance.now() - askedAt;
    // The frame is drawn a beat after it is called for.
    if (isAmbientDue && !document.hidden && waited + pace.beatMs >= pace.ambientPauseMs) {
      isAmbientDue = false;
      canvas.invalidate();
    }
    isWatching = waited < LONGEST_GAP_MS;
    if (isWatching) requestAnimationFrame(watch);
  }

  onPageShown(canvas.invalidate);

  return {
    redraw: canvas.invalidate,
    pixelRatio: () => (isSharp ? pixelRatio() : Math.min(pixelRatio(), pace.pixelRatio)),
    ask: (motion) => {
      if (motion === 'still' || document.hidden) return;
      askedAt = performance.now();
      if (motion === 'ambient') isAmbientDue = true;
      else {
        spell.wasBusy = true;
        canvas.invalidate();
      }
      if (isWatching) return;
      isWatching = true;
      lastBeat = -Infinity;
      requestAnimationFrame(watch);
    },
  };
}
