import type { ShotEvent } from '../../../../games/pool/physics/simulate.ts';
import { mixer, sound, type Tone } from '../../../ui/sound/mixer.ts';

type Impact = 'cue' | 'ball' | 'cushion' | 'pocket';

const TONES: Readonly<Record<Impact, readonly Tone[]>> = {
  cue: [
    { pitch: 79, glideTo: 67, wave: 'triangle', seconds: 0.05, level: 0.45 },
    { pitch: 95, wave: 'noise', seconds: 0.03, level: 0.5 },
  ],
  ball: [
    { pitch: 101, glideTo: 98, seconds: 0.035, level: 0.4 },
    { pitch: 106, wave: 'noise', seconds: 0.025, level: 0.8 },
  ],
  cushion: [
    { pitch: 50, glideTo: 40, seconds: 0.1, level: 0.5 },
    { pitch: 62, wave: 'noise', seconds: 0.06, level: 0.4 },
  ],
  pocket: [
    { pitch: 55, glideTo: 43, wave: 'triangle', seconds: 0.12, level: 0.55 },
    { pitch: 47, glideTo: 38, after: 0.14, seconds: 0.2, level: 0.5 },
    { pitch: 72, wave: 'noise', after: 0.14, seconds: 0.12, level: 0.25 },
  ],
};

/** In m/s: the impact speed that gives full volume, and the speed below which no sound is played. */
const LOUDEST_SPEED = 6;
const MIN_AUDIBLE_SPEED = 0.03;
/** A break has dozens of impacts in one frame. Only the loudest few are played. */
const MAX_SOUNDS_PER_FRAME = 3;

/** A harder impact is louder and a little higher in pitch. */
export function playImpact(impact: Impact, speed: number): void {
  const audio = mixer.get();
  if (!audio) return;
  // A pocket has a minimum volume, because even a slow ball falls the same distance.
  const strength = Math.max(impact === 'pocket' ? 0.45 : 0, Math.min(1, speed / LOUDEST_SPEED) ** 0.7);
  for (const tone of TONES[impact]) {
    sound(audio, 'effects', { ...tone, attack: 0.001, pitch: tone.pitch + 3 * strength, level: tone.level * strength });
  }
}

export function playEvents(events: readonly ShotEvent[]): void {
  const impacts = events.flatMap((event) =>
    event.type !== 'motion' && event.speed > MIN_AUDIBLE_SPEED ? [event] : [],
  );
  for (const { type, speed } of impacts.sort((one, other) => other.speed - one.speed).slice(0, MAX_SOUNDS_PER_FRAME)) {
    playImpact(type, speed);
  }
}
