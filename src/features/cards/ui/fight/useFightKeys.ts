import { isPopupOpen, useKeyDown } from '@/ui';
import { HAND_SLOTS } from '../../content/balance';
import { type Fight, livingEnemies } from '../../rules/fight/state';
import { useTable } from '../run/table';
import type { Controls } from './useControls';

const CARD_KEY = /^(?:Digit|Numpad)([1-7])$/;
const SIDEWAYS: Readonly<Partial<Record<string, number>>> = { ArrowLeft: -1, ArrowRight: 1 };

const focusSlot = (slot: number): void =>
  document.querySelector<HTMLElement>(`[data-slot="${slot}"]`)?.focus({ preventScroll: true });

/** Keys go by their place on the keyboard, so they work in any layout. */
export function useFightKeys(fight: Fight, controls: Controls): void {
  const { isReplay } = useTable();

  function goSideways(step: number, shifts: boolean): void {
    if (controls.isAiming && !shifts) {
      const living = livingEnemies(fight);
      const next = living.at((living.indexOf(controls.aimed ?? 0) + step) % living.length);
      return next === undefined ? undefined : controls.aim(next);
    }
    const focused = document.activeElement?.getAttribute('data-slot');
    if (!focused) return focusSlot(0);
    const from = Number(focused);
    const to = (from + step + HAND_SLOTS) % HAND_SLOTS;
    if (shifts) controls.shift(from, to);
    focusSlot(to);
  }

  useKeyDown((event) => {
    const isForBrowser = event.ctrlKey || event.metaKey || event.altKey;
    const isForPopup = event.defaultPrevented || isPopupOpen();
    if (isReplay || fight.outcome || event.repeat || isForBrowser || isForPopup) return;
    const digit = CARD_KEY.exec(event.code)?.[1];
    const step = SIDEWAYS[event.code];
    if (digit) {
      focusSlot(Number(digit) - 1);
      controls.pressCard(Number(digit) - 1);
    } else if (step) goSideways(step, event.shiftKey);
    else if (event.code === 'KeyW') controls.wait();
    else if (event.code === 'Escape') controls.cancel();
    else return;
    event.preventDefault();
  });
}
