import type { Random } from '@/core/random';
import { type Bar, note, type Voice } from '@/platform/audio/sound';
import type { Instrument } from './instruments';
import { composeVerse, type Measure } from './melody';
import { semitonesOf, type Style } from './style';

const OCTAVE = 12;
const ACCOMPANIMENT_LEVEL = 0.6;

function arrange(style: Style, { root, notes }: Measure): Bar {
  const secondsABeat = 60 / style.beatsAMinute;
  const voices: Voice[] = [];

  function play(
    instrument: Instrument,
    pitch: number,
    beat: number,
    beats: number,
    level = 1,
  ): void {
    for (const voice of instrument(pitch, beats * secondsABeat)) {
      const delay = beat * secondsABeat + (voice.delay ?? 0);
      voices.push({ ...voice, delay, level: voice.level * level });
    }
  }

  let beat = 0;
  for (const { degree, beats } of notes) {
    play(style.singer, note(semitonesOf(style, degree)), beat, beats);
    beat += beats;
  }

  const gap = style.beatsABar / style.figure.length;
  style.figure.forEach((step, index) => {
    if (step === 'rest') return;
    const pitch = note(semitonesOf(style, root + step) - OCTAVE);
    play(style.accompanist, pitch, index * gap, gap, ACCOMPANIMENT_LEVEL);
  });

  return { voices, length: style.beatsABar * secondsABeat };
}

/** A song with no end: each verse has a new tune. */
export function* sing(style: Style, random: Random): Generator<Bar, never> {
  for (;;) for (const measure of composeVerse(style, random)) yield arrange(style, measure);
}
