// Decides when a bot plays a prop. Every level decides the same way, by the gain that the network estimates.
import { apply } from '../apply.ts';
import { HANGAR, LANDING, planesOf, type Seat, seatOf } from '../board.ts';
import { type Event, sendsBack } from '../events.ts';
import { legalChoices } from '../legal.ts';
import type { Prop } from '../notation.ts';
import { legalProps } from '../props.ts';
import { opposes } from '../sides.ts';
import { type State, squareOf } from '../state.ts';
import type { Evaluator } from './evaluator.ts';
import { rollsUnder } from './probabilities.ts';

/** The winning chance that a prop must gain at the start of a game. It falls to zero as any player nears the end. */
const MIN_GAIN_AT_START = 0.09;
/** The network has no input for a parachute. This is roughly the winning chance that one saves when it opens. */
const PARACHUTE_GAIN = 0.04;

export function gainOf(evaluator: Evaluator, state: State, prop: Prop): number {
  const { turn } = state;
  if (prop.name === 'parachute') return PARACHUTE_GAIN * dangerTo(state, turn);
  const after = apply(state, prop).state;
  // A headwind changes the board at once. The other props only change the next roll, so that roll is searched.
  const depth = prop.name === 'headwind' ? 0 : 1;
  const depthWithout = prop.name === 'second-chance' ? 0 : depth;
  return evaluator.chances(after, depth)[turn] - evaluator.chances(state, depthWithout)[turn];
}

function shareLeft(state: State, seat: Seat): number {
  const left = planesOf(seat).reduce((sum, plane) => sum + LANDING - squareOf(state, plane), 0);
  return left / (planesOf(seat).length * (LANDING - HANGAR));
}

export function chooseProp(
  evaluator: Evaluator,
  state: State,
  offered: readonly Prop[] = legalProps(state),
): Prop | null {
  evaluator.network.reset();
  const playing = state.seats.filter((seat) => !state.ranking.includes(seat));
  const leaderShareLeft = Math.min(...playing.map((seat) => shareLeft(state, seat)));
  let best = { prop: null as Prop | null, gain: 0.002 + MIN_GAIN_AT_START * leaderShareLeft };
  for (const prop of offered.filter(({ name }) => name !== 'none')) {
    const gain = gainOf(evaluator, state, prop);
    if (gain > best.gain) best = { prop, gain };
  }
  return best.prop;
}

function attacks(event: Event, seat: Seat): boolean {
  if (event.type === 'battle') return event.defender === seat;
  return sendsBack(event) && event.planes.some((plane) => seatOf(plane) === seat);
}

/** The chance that some opponent's next roll lets it attack one of a seat's planes, if none of them moves first. */
export function dangerTo(state: State, seat: Seat): number {
  let safe = 1;
  for (const turn of state.seats.filter((other) => opposes(state.rules, seat, other))) {
    const hits = rollsUnder(state.rules).filter(({ action }) => {
      const rolled: State = { ...state, turn, awaiting: 'move', dice: action.dice, battle: null, props: null };
      return legalChoices(rolled).some((choice) => apply(rolled, choice).events.some((event) => attacks(event, seat)));
    });
    safe *= 1 - hits.reduce((sum, { chance }) => sum + chance, 0);
  }
  return 1 - safe;
}
