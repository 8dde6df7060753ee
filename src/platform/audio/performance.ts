import type { Unsubscribe } from '@/core/events';
import type { Bar } from './sound';
import { gainFor, playVoice, type Synth } from './synth';

const LOOK_EVERY_MS = 250;
/** Seconds. Bars are laid on the audio clock this far ahead, so a busy page never trips the beat. */
const LOOK_AHEAD = 0.8;
const FADE = 0.2;
const FADED_MS = 2000;

interface Performance {
  readonly nextBar: () => Bar;
  /** None while nothing may be heard. */
  readonly synth: () => Synth | undefined;
  readonly volume: () => number;
}

/** The music's own way to the loudspeaker, which the volume of sounds doesn't touch. */
function ownChannel(synth: Synth): Synth {
  const output = new GainNode(synth.context, { gain: 0 });
  output.connect(synth.context.destination);
  return { ...synth, output };
}

const fadeTo = ({ context, output }: Synth, gain: number): void =>
  void output.gain.setTargetAtTime(gain, context.currentTime, FADE);

export function perform({ nextBar, synth, volume }: Performance): Unsubscribe {
  let channel: Synth | undefined;
  let heardVolume = 0;
  let barStart = 0;

  const timer = setInterval(() => {
    const open = synth();
    if (open?.context.state !== 'running') return;
    const playing = (channel ??= ownChannel(open));
    if (volume() !== heardVolume) fadeTo(playing, gainFor((heardVolume = volume())));
    const now = open.context.currentTime;
    if (heardVolume === 0 || barStart > now + LOOK_AHEAD) return;
    barStart = Math.max(barStart, now);
    const { voices, length } = nextBar();
    for (const voice of voices) playVoice(playing, voice, barStart);
    barStart += length;
  }, LOOK_EVERY_MS);

  return () => {
    clearInterval(timer);
    if (!channel) return;
    fadeTo(channel, 0);
    setTimeout(() => channel?.output.disconnect(), FADED_MS);
  };
}
