// The three levels of bot. `rookie` needs no network, so it has a file of its own.
import type { Random } from '../../../basics/random.ts';
import type { Level } from '../../game.ts';
import { distinctChoices } from '../legal.ts';
import type { Choice, Prop } from '../notation.ts';
import { diceCount } from '../options.ts';
import type { State } from '../state.ts';
import { chooseProp } from './choose-prop.ts';
import type { Evaluator, RatedChoice } from './evaluator.ts';
import { shippedEvaluator } from './network/weights.ts';
import { rookie } from './rookie.ts';

/** Chooses when a move is awaited. Its randomness is for variety only: no bot sees future dice. */
export type Bot = (state: State, random: Random) => Choice;

export function levelsWith(evaluator: () => Evaluator): Readonly<Record<Level, Bot>> {
  return {
    rookie,
    pilot: (state, random) => pilot(evaluator(), state, random),
    ace: (state) => ace(evaluator(), state),
  };
}

export const BOTS = levelsWith(shippedEvaluator);

export function chooseShippedProp(state: State): Prop | null {
  return chooseProp(shippedEvaluator(), state);
}

/**
 * The largest random error added to a move's score, in log odds, by the number of dice: with one die, moves differ less.
 * These are the only settings for the bot's strength.
 */
const NOISE = { 1: 0.08, 2: 0.35 };
/** One partner's move changes a team's chance less than it would change their own. */
const NOISE_SHARE_IN_TEAMS = 0.4;

/** Uses the same network as `ace`, with no search and with noise. It confuses close moves, but never blunders. */
function pilot(evaluator: Evaluator, state: State, random: Random): Choice {
  const noise = NOISE[diceCount(state.rules)] * (state.rules.teams ? NOISE_SHARE_IN_TEAMS : 1);
  const scored = evaluator.rank(state, distinctChoices(state), 0).map(({ choice, chances }) => {
    const chance = chances[state.turn];
    return { choice, score: Math.log(chance / (1 - chance)) + noise * (2 * random.real() - 1) };
  });
  return scored.reduce((best, next) => (next.score > best.score ? next : best)).choice;
}

/** A move is almost never the best if its first estimate is outside the top `SHORTLIST`, or `MARGIN` behind. */
const SHORTLIST = 4;
const MARGIN = 0.04;

/** Shortlists the moves by the network's estimate, then searches every next roll and the best move after it. */
function ace(evaluator: Evaluator, state: State): Choice {
  const estimated = evaluator.rank(state, distinctChoices(state), 0);
  const best = estimated[0] as RatedChoice;
  const shortlist = estimated
    .slice(0, SHORTLIST)
    .filter(({ chances }) => best.chances[state.turn] - chances[state.turn] < MARGIN);
  if (shortlist.length === 1) return best.choice;
  const choices = shortlist.map(({ choice }) => choice);
  return (evaluator.rank(state, choices, 1)[0] as RatedChoice).choice;
}
