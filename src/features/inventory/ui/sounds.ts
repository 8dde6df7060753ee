import { arpeggio, type Sound, type Voice } from '@/platform/audio/sound';

/** The lid flies open this long after the key goes in, in the sound and in the picture alike. */
export const UNLOCKING_SECONDS = 0.7;

const click = (delay: number): Voice => ({
  wave: 'noise',
  pitch: 3200,
  delay,
  length: 0.04,
  level: 0.2,
});

const creak: Voice = {
  wave: 'sawtooth',
  pitch: 90,
  slideTo: 170,
  delay: 0.45,
  attack: 0.08,
  length: 0.25,
  level: 0.06,
};

const fanfare = arpeggio([3, 7, 10, 15, 19, 22]).map((voice) => ({
  ...voice,
  delay: UNLOCKING_SECONDS + (voice.delay ?? 0),
}));

export const chestSound: Sound = {
  voices: [click(0), click(0.22), click(0.36), creak, ...fanfare],
  vibration: [10, 200, 10, 460, 50],
};
