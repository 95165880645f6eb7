// Runs in a worker thread: everything that a game needs real thought for.
import { type Advice, type Coach, type Game, type Level, type Review, stateAfter } from '../../games/game.ts';
import { findGame } from '../../games/registry.ts';
import { cryptoRandom } from '../secrets.ts';

export interface Question {
  readonly game: string;
  readonly state: unknown;
}

export interface ReviewQuestion {
  readonly game: string;
  readonly opening: unknown;
  readonly actions: readonly string[];
  readonly from: number;
}

/** Small enough that a hint never waits long behind a review, and that its progress bar moves. */
const REVIEW_STEPS = 30;

export function choose({ game, state, level, withProps }: Question & { level: Level; withProps: boolean }): string {
  return (findGame(game) as Game).choose(state, level, cryptoRandom, withProps);
}

export function advise({ game, state }: Question): Advice[] {
  return ((findGame(game) as Game).coach as Coach).advise(state);
}

/** A review ends at the winner: after that there is no winning chance to speak of. */
export function review({ game: id, opening, actions, from }: ReviewQuestion): Review {
  const game = findGame(id) as Game;
  const coach = game.coach as Coach;
  const placed = game.standings(game.begin(opening)).length;
  let state = stateAfter(game, opening, actions.slice(0, from));
  const isOpen = (): boolean => game.standings(state).length === placed && game.toAct(state) !== null;

  const before = coach.chances(state);
  const steps = [];
  for (const action of actions.slice(from, from + REVIEW_STEPS)) {
    if (!isOpen()) break;
    steps.push(coach.assess(state, action));
    state = game.apply(state, action).state;
  }
  return { before, steps, more: isOpen() && from + steps.length < actions.length };
}
