import type { Random } from '../../../basics/random.ts';
import { apply } from '../apply.ts';
import type { Event } from '../events.ts';
import { distinctChoices } from '../legal.ts';
import type { Choice } from '../notation.ts';
import type { State } from '../state.ts';

/** The largest random bonus added to a move's score, in squares of progress. */
const NOISE = 14;
/** What other events are worth, in the same unit. */
const SCORES: Partial<Record<Event['type'], number>> = {
  fly: 18,
  launch: 18,
  stack: 12,
  battle: 24,
  sweep: 16,
  capture: 16,
  crash: -10,
  land: 30,
};

/** Prefers eventful moves and ignores danger, so that a beginner sees every rule and can win. */
export function rookie(state: State, random: Random): Choice {
  const scored = distinctChoices(state).map((choice) => ({
    choice,
    score: apply(state, choice).events.reduce((total, event) => total + scoreOf(event), NOISE * random.real()),
  }));
  return scored.reduce((best, next) => (next.score > best.score ? next : best)).choice;
}

function scoreOf(event: Event): number {
  return event.type === 'move' || event.type === 'jump' ? event.to - event.from : (SCORES[event.type] ?? 0);
}
