import type { Drone, Voice } from './sound';
import type { Loudness, Speaker } from './speaker';
import { createSynth, holdVoice, playVoice, type Synth } from './synth';

/** A touch counts as a gesture only when it ends; a mouse button, when it goes down. */
const GESTURES = ['mousedown', 'pointerup', 'touchend', 'keydown'] as const;

export function createBrowserSpeaker(loudness: () => Loudness): Speaker {
  let synth: Synth | undefined;
  let hasBeenTouched = false;

  // Browsers allow sound only after a gesture, and take it away again for a call or a tab switch.
  function wake(): void {
    if ('userActivation' in navigator && !navigator.userActivation.hasBeenActive) return;
    hasBeenTouched = true;
    if (!('AudioContext' in window)) return;
    synth ??= createSynth();
    if (synth.context.state !== 'running') synth.context.resume().catch(() => undefined);
  }

  for (const gesture of GESTURES) window.addEventListener(gesture, wake, { capture: true });

  function setVolume({ output }: Synth): void {
    // The ear hears loudness on a curve, so a straight slider would do little in its upper half.
    output.gain.value = loudness().soundVolume ** 2;
  }

  function hold(wave: Voice['wave']): Drone {
    let drone: Drone | undefined;
    return {
      tune: (tone) => {
        if (!synth) return;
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
      if (!hasBeenTouched || document.hidden) return;
      const { soundVolume, vibration } = loudness();
      if (pattern && vibration && 'vibrate' in navigator) navigator.vibrate([...pattern]);
      if (!synth || soundVolume === 0) return;
      setVolume(synth);
      for (const voice of voices) playVoice(synth, voice);
    },
  };
}
