import { onPageHidden, onPageShown } from '../page';
import { perform } from './performance';
import type { Drone, Voice } from './sound';
import type { Loudness, Speaker } from './speaker';
import { createSynth, gainFor, holdVoice, playVoice, type Synth } from './synth';

/** A touch counts as a gesture only when it ends; a mouse button, when it goes down. */
const GESTURES = ['mousedown', 'pointerup', 'touchend', 'keydown'] as const;

export function createBrowserSpeaker(loudness: () => Loudness): Speaker {
  let synth: Synth | undefined;
  let hasBeenTouched = false;
  let isSilenced = false;

  const mayBeHeard = (): boolean => hasBeenTouched && !isSilenced && !document.hidden;

  function resumeOrSuspend(): void {
    if (!synth) return;
    const { context } = synth;
    (mayBeHeard() ? context.resume() : context.suspend()).catch(() => undefined);
  }

  // Browsers allow sound only after a gesture, and take it away again for a call or a tab switch.
  function wake(): void {
    if ('userActivation' in navigator && !navigator.userActivation.hasBeenActive) return;
    hasBeenTouched = true;
    if (!('AudioContext' in window)) return;
    synth ??= createSynth();
    resumeOrSuspend();
  }

  for (const gesture of GESTURES) window.addEventListener(gesture, wake, { capture: true });
  onPageHidden(resumeOrSuspend);
  onPageShown(resumeOrSuspend);

  function setVolume({ output }: Synth): void {
    output.gain.value = gainFor(loudness().soundVolume);
  }

  function hold(wave: Voice['wave']): Drone {
    let drone: Drone | undefined;
    return {
      tune: (tone) => {
        if (!synth || !mayBeHeard()) return;
        setVolume(synth);
        drone ??= holdVoice(synth, wave);
        drone.tune(tone);
      },
      stop: () => {
        drone?.stop();
        drone = undefined;
      },
    };
  }

  return {
    hold,
    play: ({ voices, vibration: pattern }) => {
      if (!mayBeHeard()) return;
      const { soundVolume, vibration } = loudness();
      if (pattern && vibration && 'vibrate' in navigator) navigator.vibrate([...pattern]);
      if (!synth || soundVolume === 0) return;
      setVolume(synth);
      for (const voice of voices) playVoice(synth, voice);
    },
    perform: (nextBar) =>
      perform({
        nextBar,
        synth: () => (mayBeHeard() ? synth : undefined),
        volume: () => loudness().musicVolume,
      }),
    setSilenced: (value) => {
      isSilenced = value;
      resumeOrSuspend();
    },
  };
}
