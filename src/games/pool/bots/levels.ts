// The bots. Each simulates its ideas once as meant, then the best of them again and again as its hand might play them.
import type { Random } from '../../../basics/random.ts';
import type { Level } from '../../game.ts';
import { applyShot } from '../apply.ts';
import { CUE } from '../balls.ts';
import type { Intent } from '../notation.ts';
import type { Point } from '../physics/arithmetic.ts';
import { outcomeOf, type Shot } from '../shot.ts';
import type { Choice, Question, State } from '../state.ts';
import { drawSlip, type Hand, played } from './hand.ts';
import { allowForThrow, approaches, breakShot, freePlaces, kicks, potShot, type Tip, touches } from './ideas.ts';
import { oddsOf, shooterProspects, worthTo } from './prospects.ts';

/** Effort is counted in shots simulated and not in time, so that a seed gives the same game on any machine. */
export interface Style {
  readonly hand: Hand;
  readonly breakPower: number;
  /** How many of the easiest pots it tries, at which speeds, and with which spins. */
  readonly pots: number;
  readonly speeds: readonly number[];
  readonly tips: readonly Tip[];
  /** Whether it cares where the balls come to rest, or only whether it keeps the table and avoids a foul. */
  readonly plansAhead: boolean;
  /** Whether it weighs safeties against a pot that is on. */
  readonly playsSafe: boolean;
  readonly kicks: number;
  /** Each round keeps the best so many shots, and plays each of them so many times more. */
  readonly rounds: readonly (readonly [keep: number, tries: number])[];
}

const CENTRE_LINE: readonly Tip[] = [0, 0.35, -0.4].map((top) => [0, top]);
const WITH_SIDE: readonly Tip[] = [0.3, -0.3].flatMap((side): Tip[] => [
  [side, 0.25],
  [side, -0.3],
]);

export const STYLES: Readonly<Record<Level, Style>> = {
  rookie: {
    hand: { aim: 0.9, speed: 0.12, tip: 0.06 },
    breakPower: 0.7,
    pots: 2,
    speeds: [1.8, 3],
    tips: [[0, 0]],
    plansAhead: false,
    playsSafe: false,
    kicks: 40,
    rounds: [],
  },
  pilot: {
    hand: { aim: 0.4, speed: 0.07, tip: 0.04 },
    breakPower: 0.85,
    pots: 3,
    speeds: [1.2, 2, 3.2],
    tips: CENTRE_LINE,
    plansAhead: true,
    playsSafe: false,
    kicks: 120,
    rounds: [[8, 6]],
  },
  ace: {
    hand: { aim: 0.18, speed: 0.04, tip: 0.02 },
    breakPower: 0.95,
    pots: 7,
    speeds: [0.8, 1.2, 1.7, 2.3, 3.1, 4.2],
    tips: [...CENTRE_LINE, ...WITH_SIDE],
    plansAhead: true,
    playsSafe: true,
    kicks: 360,
    rounds: [
      [45, 5],
      [12, 12],
      [4, 30],
    ],
  },
};

const SAFETY_SPEEDS = [0.5, 0.8, 1.2, 1.7, 2.4];
/** No safety is worth more than a pot that leaves this. */
const GOOD_ENOUGH = 0.78;
/** A shot worth less than this is about as bad as a foul. */
const DESPERATE = 0.35;

export function chooseIntent(state: State, style: Style, random: Random): Intent {
  if (state.question) return { type: 'choose', choice: answer(state, state.question, style) };
  const meant = state.breaking ? breakShot(state, style.breakPower, random) : search(state, style, random);
  return { type: 'shoot', shot: played(meant, style.hand, drawSlip(random)) };
}

function answer(state: State, { choices }: Question, { hand }: Style): Choice {
  if (choices.includes('in-hand')) return 'in-hand';
  if (shooterProspects(state, hand) >= 0.55) return 'play';
  return choices.includes('pass') ? 'pass' : 'rerack';
}

interface Candidate {
  readonly shot: Shot;
  /** The mean over its tries. Before any, it is a guess from the shot as meant. */
  readonly worth: number;
  readonly tries: number;
}

const bestFirst = (one: Candidate, other: Candidate): number => other.worth - one.worth;

function search(state: State, style: Style, random: Random): Shot {
  const worthOf = (shot: Shot): number => {
    const after = applyShot(state, shot, outcomeOf(state.balls, shot)).state;
    if (style.plansAhead || after.winner !== null) return worthTo(state.turn, after, style.hand);
    if (after.turn === state.turn) return 0.8;
    return after.inHand ? 0.1 : 0.4;
  };
  const guess = (shot: Shot, odds = 1): Candidate => ({
    shot,
    worth: odds * worthOf(shot) + (1 - odds) * 0.3,
    tries: 0,
  });

  const refine = (ideas: readonly Candidate[]): Candidate | undefined => {
    let field = ideas.toSorted(bestFirst);
    for (const [keep, tries] of style.rounds) {
      // All are tried with the same slips, so that luck favours none.
      const slips = Array.from({ length: tries }, () => drawSlip(random));
      field = field.slice(0, keep).map(({ shot, worth, tries: before }) => {
        const total = slips.reduce((sum, slip) => sum + worthOf(played(shot, style.hand, slip)), worth * before);
        return { shot, worth: total / (before + tries), tries: before + tries };
      });
      field.sort(bestFirst);
    }
    return field[0];
  };

  const pots = approaches(state).slice(0, style.pots);
  let best = refine(
    pots.flatMap((approach) =>
      style.speeds.flatMap((speed) =>
        style.tips.map((tip) => {
          const shot = allowForThrow(state.balls, approach, potShot(state, approach, speed, tip));
          return guess(shot, oddsOf(approach.chance, style.hand));
        }),
      ),
    ),
  );
  const consider = (shots: readonly Shot[]): void => {
    const other = refine(shots.map((shot) => guess(shot)));
    if (other && (!best || other.worth > best.worth)) best = other;
  };
  const worthSoFar = (): number => best?.worth ?? 0;

  const places = state.inHand ? spread(freePlaces(state), 4) : [state.balls[CUE] as Point];
  if (worthSoFar() < (style.playsSafe ? GOOD_ENOUGH : 0.2)) {
    consider(places.flatMap((cue) => touches(state, cue, style.playsSafe ? SAFETY_SPEEDS : style.speeds)));
  }
  if (worthSoFar() < DESPERATE) consider(kicks(state, places[0] as Point, style.kicks, random));
  if (worthSoFar() < DESPERATE && state.mayPushOut) {
    consider(kicks(state, places[0] as Point, 24, random).map((shot) => ({ ...shot, speed: 0.4, call: 'push-out' })));
  }
  return (best as Candidate).shot;
}

function spread<Item>(items: readonly Item[], count: number): Item[] {
  return items.filter((_, index) => index % Math.ceil(items.length / count) === 0);
}
