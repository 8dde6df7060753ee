import type { Drone, Voice } from './sound';

const SILENT = 0.0001;
const QUICK_ATTACK = 0.005;
/** A drone glides to each new tone, since a jump would click. */
const GLIDE = 0.04;

export interface Synth {
  readonly context: AudioContext;
  readonly output: GainNode;
  readonly noise: AudioBuffer;
}

export function createSynth(): Synth {
  const context = new AudioContext();
  const output = new GainNode(context);
  // Several sounds at once would otherwise clip.
  output.connect(new DynamicsCompressorNode(context)).connect(context.destination);
  const noise = new AudioBuffer({ length: context.sampleRate, sampleRate: context.sampleRate });
  noise.copyToChannel(
    Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1),
    0,
  );
  return { context, output, noise };
}

/** The ear hears loudness on a curve, so a straight slider would do little in its upper half. */
export const gainFor = (volume: number): number => volume ** 2;

interface Source {
  readonly player: AudioScheduledSourceNode;
  readonly pitch: AudioParam;
  readonly outlet: AudioNode;
}

function createSource({ context, noise }: Synth, wave: Voice['wave']): Source {
  if (wave !== 'noise') {
    const oscillator = new OscillatorNode(context, { type: wave });
    return { player: oscillator, pitch: oscillator.frequency, outlet: oscillator };
  }
  const player = new AudioBufferSourceNode(context, { buffer: noise, loop: true });
  const band = new BiquadFilterNode(context, { type: 'bandpass' });
  return { player, pitch: band.frequency, outlet: player.connect(band) };
}

export function playVoice(synth: Synth, voice: Voice, at = synth.context.currentTime): void {
  const start = at + (voice.delay ?? 0);
  const end = start + voice.length;
  const { player, pitch, outlet } = createSource(synth, voice.wave);
  pitch.setValueAtTime(voice.pitch, start);
  if (voice.slideTo) pitch.exponentialRampToValueAtTime(voice.slideTo, end);

  const envelope = new GainNode(synth.context, { gain: 0 });
  envelope.gain
    .setValueAtTime(SILENT, start)
    .linearRampToValueAtTime(voice.level, start + (voice.attack ?? QUICK_ATTACK))
    .exponentialRampToValueAtTime(SILENT, end);
  outlet.connect(envelope).connect(synth.output);
  player.start(start);
  player.stop(end);
}

export function holdVoice(synth: Synth, wave: Voice['wave']): Drone {
  const { context, output } = synth;
  const { player, pitch, outlet } = createSource(synth, wave);
  const envelope = new GainNode(context, { gain: 0 });
  outlet.connect(envelope).connect(output);
  player.start();
  return {
    tune: (tone) => {
      pitch.setTargetAtTime(tone.pitch, context.currentTime, GLIDE);
      envelope.gain.setTargetAtTime(tone.level, context.currentTime, GLIDE);
    },
    stop: () => {
      envelope.gain.setTargetAtTime(0, context.currentTime, GLIDE);
      player.stop(context.currentTime + 6 * GLIDE);
    },
  };
}
