// What the page shows, computed by the exercise's own functions. The frame at step n is the end of a run of n steps.

import { useEffect, useState } from 'react';
import { MAX_SEED } from '../../../basics/random.ts';
import { withoutThousandsSeparators } from '../../../basics/text.ts';
import { bounce, bounce_two, type Run, table } from '../../../turtle/pool.ts';
import { type Path, Screen, type Sprite } from '../../../turtle/screen.ts';
import { DEFAULT_SPREAD, DEFAULT_STEPS, MAX_SPREAD, MAX_STEPS, parseNumber } from '../../../turtle/settings.ts';

export const PARTS = ['table', 'one-ball', 'two-balls'] as const;
export type Part = (typeof PARTS)[number];

const isWholeUpTo = (most: number) => (value: number) => Number.isInteger(value) && value >= 0 && value <= most;

/** Each key is also a query parameter of the page's URL. */
export const INPUTS = {
  heading: { initial: 20, isValid: Number.isFinite },
  steps: { initial: DEFAULT_STEPS, isValid: isWholeUpTo(MAX_STEPS) },
  seed: { initial: 1, isValid: isWholeUpTo(MAX_SEED) },
  spread: { initial: DEFAULT_SPREAD, isValid: (value: number) => value >= 0 && value <= MAX_SPREAD },
} as const;

export type Input = keyof typeof INPUTS;
export type Experiment = Readonly<Record<Input, number>> & { readonly part: Part };

/** Null when the text is not a valid value. */
export function readInput(input: Input, typed: string): number | null {
  // In an angle, a comma could be a decimal comma.
  const isWhole = input === 'steps' || input === 'seed';
  const value = parseNumber(isWhole ? withoutThousandsSeparators(typed) : typed);
  return INPUTS[input].isValid(value) ? value : null;
}

export interface Frame {
  readonly paths: readonly Path[];
  /** The pens to list: the balls, or in part 1 the pen that draws the table. */
  readonly pens: readonly Sprite[];
  readonly run: Run | null;
}

function frameOf(screen: Screen, run: Run | null): Frame {
  return { paths: screen.paths(), pens: screen.pens.slice(run ? 1 : 0).map((pen) => pen.sprite()), run };
}

/** One frame after each move of the turtle, and a last frame with the finished table. */
const TABLE_FRAMES = ((): Frame[] => {
  const screen = new Screen();
  const frames: Frame[] = [];
  screen.onMove = () => frames.push(frameOf(screen, null));
  table({ screen });
  return [...frames, frameOf(screen, null)];
})();

export function draw({ part, heading, seed, spread }: Experiment, steps: number): { screen: Screen; run: Run | null } {
  const screen = new Screen();
  table({ screen });
  const runPart = part === 'one-ball' ? bounce : bounce_two;
  return { screen, run: part === 'table' ? null : runPart(steps, heading, { screen, seed, spread }) };
}

export function stepCountOf(experiment: Experiment): number {
  return draw(experiment, experiment.steps).run?.steps ?? TABLE_FRAMES.length - 1;
}

export function frameAt(experiment: Experiment, step: number): Frame {
  if (experiment.part === 'table') return TABLE_FRAMES[step] as Frame;
  const { screen, run } = draw(experiment, step);
  return frameOf(screen, run);
}

export interface Clock {
  readonly step: number;
  readonly running: boolean;
  /** Also stops the clock. */
  seek(step: number): void;
  /** Plays or pauses. At the end, it restarts from 0. */
  toggle(): void;
}

/** Counts from 0 to `length` at `perSecond`. It goes back to 0 and waits whenever `subject` changes. */
export function useClock(subject: unknown, length: number, perSecond: number): Clock {
  const [stored, store] = useState({ subject, position: 0, started: false });
  const { position, started } = stored.subject === subject ? stored : { position: 0, started: false };
  const step = Math.min(length, Math.floor(position));
  const running = started && step < length;

  useEffect(() => {
    if (!running) return;
    let last = performance.now();
    let frame = requestAnimationFrame(function tick(now) {
      // Limit the time step, so that a tab that was hidden continues from where it was.
      const seconds = Math.min(0.1, Math.max(0, now - last) / 1000);
      last = now;
      store((before) => (before.started ? { ...before, position: before.position + seconds * perSecond } : before));
      frame = requestAnimationFrame(tick);
    });
    return () => cancelAnimationFrame(frame);
  }, [running, perSecond]);

  return {
    step,
    running,
    seek: (to) => store({ subject, position: Math.min(to, length), started: false }),
    toggle: () => store({ subject, position: step < length ? step : 0, started: !running }),
  };
}
