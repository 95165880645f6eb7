import { distinctChoices } from '../legal.ts';
import type { Choice } from '../notation.ts';
import type { State } from '../state.ts';
import type { Judge, Rated } from './judge.ts';

/** A move that is not among the first few at a glance, or is this far behind, is hardly ever the best. */
const SHORTLIST = 4;
const MARGIN = 0.04;

/** Shortlists the moves at a glance, then looks at every next roll and the best answer to it. */
export function ace(judge: Judge, state: State): Choice {
  const glanced = judge.rank(state, distinctChoices(state), 0);
  const best = glanced[0] as Rated;
  const shortlist = glanced
    .slice(0, SHORTLIST)
    .filter(({ chances }) => best.chances[state.turn] - chances[state.turn] < MARGIN);
  if (shortlist.length === 1) return best.choice;
  return (
    judge.rank(
      state,
      shortlist.map(({ choice }) => choice),
      1,
    )[0] as Rated
  ).choice;
}
