import type { GameRules } from '../game.ts';
import { apply } from './apply.ts';
import type { Event } from './events.ts';
import { parseAction } from './notation.ts';
import { begin, type Opening, opponentOf, type State } from './state.ts';

/** In milliseconds: the cue's swing before the balls move, and a breath after they stop. */
export const SWING = 450;
const PAUSE = 350;

/** The last of a long roll is a crawl, so from this many seconds on, a shot is shown faster and faster. */
const HURRY_AFTER = 2.5;
const HURRY = 0.3;

/** How far into a shot the picture is, after showing it for so many seconds. */
export function shotTime(shown: number): number {
  const late = Math.max(0, shown - HURRY_AFTER);
  return shown + HURRY * late * late;
}

/** The inverse of `shotTime`. */
function shownTime(seconds: number): number {
  if (seconds <= HURRY_AFTER) return seconds;
  return HURRY_AFTER + (Math.sqrt(1 + 4 * HURRY * (seconds - HURRY_AFTER)) - 1) / (2 * HURRY);
}

function showTimeOf(event: Event): number {
  if (event.type === 'shot') return SWING + Math.ceil(1000 * shownTime(event.outcome.seconds)) + PAUSE;
  return event.type === 'chose' ? PAUSE : 0;
}

/** Kept apart from `game.ts` so that the browser loads neither the bots nor the save reader. */
export const poolRules: GameRules<Opening, State, Event> = {
  id: 'pool',
  seats: { count: 2, fewest: 2 },
  begin,
  apply(state, line) {
    const action = parseAction(line);
    if (!action) throw new Error(`Not an action of pool: ${line}`);
    return apply(state, action);
  },
  toAct: (state) => (state.winner === null ? state.turn : null),
  awaitsChance: () => false,
  allowsProp: () => false,
  isStandard: () => true,
  standings: ({ winner }) => (winner === null ? [] : [winner, opponentOf(winner)]),
  stop: () => null,
  showTime: (events) => events.reduce((total, event) => total + showTimeOf(event), 0),
};
