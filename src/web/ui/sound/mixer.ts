// Everything that is heard is synthesised here, from oscillators and noise.
import { useEffect } from 'react';
import { Observable } from '../../connection/observable.ts';
import { preferences } from '../../device/preferences.ts';

export interface Mixer {
  readonly context: AudioContext;
  readonly music: GainNode;
  readonly effects: GainNode;
  readonly noise: AudioBuffer;
}

/** Null until the player's first gesture, so nothing can sound before it. */
export const mixer = new Observable<Mixer | null>(null);

let isSilenced = false;

/** While a display makes a table's sounds, the phones make none. */
export function useSilence(wanted: boolean): void {
  useEffect(() => {
    isSilenced = wanted;
    return () => {
      isSilenced = false;
    };
  }, [wanted]);
}

function wake(): void {
  const known = mixer.get();
  // A phone suspends sound while it sleeps, and only another gesture brings it back.
  if (known) return void known.context.resume();
  if (typeof AudioContext === 'undefined') return;
  const context = new AudioContext();
  const noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
  noise.copyToChannel(
    Float32Array.from({ length: noise.length }, () => 2 * Math.random() - 1),
    0,
  );
  const made = { context, noise, music: context.createGain(), effects: context.createGain() };
  const setVolumes = (): void => {
    // Squared, because a quarter of the signal sounds about half as loud.
    for (const channel of ['music', 'effects'] as const) made[channel].gain.value = preferences.get()[channel] ** 2;
  };
  setVolumes();
  preferences.subscribe(setVolumes);
  made.music.connect(context.destination);
  made.effects.connect(context.destination);
  mixer.set(made);
}

// After the page has handled the gesture. Rendering earlier would reset a radio button while it is being clicked.
for (const gesture of ['click', 'keydown']) addEventListener(gesture, wake);

export interface Tone {
  /** A MIDI note, or for noise the middle of its band. */
  readonly pitch: number;
  readonly glideTo?: number;
  readonly wave?: OscillatorType | 'noise';
  /** Seconds from the start of the sound that it is part of. */
  readonly after?: number;
  readonly seconds: number;
  readonly attack?: number;
  readonly level: number;
}

const SILENCE = 0.0001;

function hertzOf(pitch: number): number {
  return 440 * 2 ** ((pitch - 69) / 12);
}

export function sound(
  { context, noise, ...channels }: Mixer,
  channel: 'music' | 'effects',
  tone: Tone,
  from = context.currentTime,
): void {
  if (isSilenced) return;
  const { pitch, glideTo, wave = 'sine', after = 0, seconds, attack = 0.006, level } = tone;
  const [start, end] = [from + after, from + after + seconds];
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(level, start + attack)
    .exponentialRampToValueAtTime(SILENCE, end);
  const source =
    wave === 'noise'
      ? new AudioBufferSourceNode(context, { buffer: noise, loop: true })
      : new OscillatorNode(context, { type: wave });
  const tuned =
    source instanceof OscillatorNode
      ? source
      : source.connect(new BiquadFilterNode(context, { type: 'bandpass', Q: 1.5 }));
  const { frequency } = tuned as OscillatorNode | BiquadFilterNode;
  frequency.setValueAtTime(hertzOf(pitch), start);
  if (glideTo !== undefined) frequency.exponentialRampToValueAtTime(hertzOf(glideTo), end);
  tuned.connect(envelope).connect(channels[channel]);
  source.onended = () => envelope.disconnect();
  source.start(start);
  source.stop(end);
}
