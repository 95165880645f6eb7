// What a position is worth, as a rough chance of winning.
import { CUE, GROUPS } from '../balls.ts';
import type { Point } from '../physics/arithmetic.ts';
import { ballsOn, groupFor, opponentOf, type Seat, type State } from '../state.ts';
import type { Hand } from './hand.ts';
import { type Chance, canSee, chancesFrom, roadsOf } from './pots.ts';

const IN_HAND = 0.9;
const IN_KITCHEN = 0.7;
const SNOOKERED = 0.28;
/** With a ball in sight but nothing to pot, and how much a sure pot adds to that. */
const NOTHING_ON = 0.45;
const SURE_POT = 0.38;
const EACH_BALL_AHEAD = 0.012;
const EACH_FOUL = 0.04;

/** The chance that a normal error of aim stays within the tolerance. */
export function oddsOf({ tolerance }: Chance, hand: Hand): number {
  return Math.tanh((0.85 * tolerance) / hand.aim);
}

export function worthTo(seat: Seat, state: State, hand: Hand): number {
  if (state.winner !== null) return state.winner === seat ? 1 : 0;
  const toShooter = shooterProspects(state, hand) + lead(state);
  // Whoever may choose takes the better side of the position.
  const worth = state.question ? Math.max(toShooter, 1 - toShooter) : toShooter;
  return state.turn === seat ? worth : 1 - worth;
}

export function shooterProspects(state: State, hand: Hand): number {
  const targets = ballsOn(state);
  const roads = roadsOf(state.balls, targets);
  if (state.inHand === 'kitchen') return IN_KITCHEN;
  if (state.inHand) return roads.length > 0 ? IN_HAND : IN_KITCHEN;

  const cue = state.balls[CUE] as Point;
  const [best, second] = chancesFrom(state.balls, cue, roads);
  if (!best) return canSee(state.balls, cue, targets) ? NOTHING_ON : SNOOKERED;
  // A second pot is a choice of position, and a ball with a road of its own is one that needs no breaking out.
  const open = new Set(roads.map(({ ball }) => ball)).size / targets.length;
  const ease = 0.8 * oddsOf(best, hand) + 0.1 * oddsOf(second ?? best, hand) + 0.1 * open;
  return NOTHING_ON + SURE_POT * ease;
}

function lead(state: State): number {
  const opponent = opponentOf(state.turn);
  const left = (seat: Seat): number => {
    const group = groupFor(state, seat);
    return group ? GROUPS[group].filter((ball) => state.balls[ball]).length : 0;
  };
  const fouls = state.fouls[opponent] ** 2 - state.fouls[state.turn] ** 2;
  return EACH_BALL_AHEAD * (left(opponent) - left(state.turn)) + (EACH_FOUL / 2) * fouls;
}
