import { fail, ok, type Result } from '../../basics/result.ts';
import type { Step } from '../game.ts';
import { type Plane, seatOf, TAKEOFF } from './board.ts';
import type { Event } from './events.ts';
import { type IllegalReason, whyIllegal } from './legal.ts';
import { duel, move } from './move.ts';
import { type Action, parseAction } from './notation.ts';
import { playProp } from './props.ts';
import { draftOf, type State } from './state.ts';
import { end, launch, letStand, roll } from './turn.ts';

/** Plays an action that is known to be legal. The given state is not changed. */
export function apply(state: State, action: Action): Step<State, Event> {
  const draft = draftOf(state);
  const events: Event[] = [];
  switch (action.type) {
    case 'roll':
      roll(draft, action.dice, events);
      break;
    case 'launch':
      launch(draft, action.plane, events);
      break;
    case 'move':
      move(draft, action, events);
      break;
    case 'duel':
      duel(draft, action.attack, action.defence, events);
      break;
    case 'prop':
      if (action.name === 'none') letStand(draft, events);
      else playProp(draft, action, events);
      break;
    case 'end':
      end(draft, events);
      break;
  }
  if (state.props) addParachuteEvents(state, draft, events);
  return { state: draft, events };
}

/** Many rules send planes back, so `parachute` events are added in this one place, by comparing the two states. */
function addParachuteEvents(before: State, after: State, events: Event[]): void {
  for (const seat of before.seats) {
    if (!before.props?.parachutes[seat] || after.props?.parachutes[seat]) continue;
    const involved = events.flatMap(planesInvolvedIn);
    const saved = involved.find((plane) => seatOf(plane) === seat && after.squares[plane] === TAKEOFF) as Plane;
    events.push({ type: 'parachute', plane: saved });
  }
}

function planesInvolvedIn(event: Event): readonly Plane[] {
  if (event.type === 'duel') return event.lost === null ? [] : [event.lost];
  if (event.type === 'crash') return [...event.planes, ...event.movers];
  return 'planes' in event ? event.planes : [];
}

export function checkAction(state: State, line: string): Result<Action, IllegalReason> {
  const action = parseAction(line);
  if (!action) return fail('not-an-action');
  const reason = whyIllegal(state, action);
  return reason ? fail(reason) : ok(action);
}

/** Plays a line of notation such as `move 1 7 stack`, or says why it is not legal. */
export function play(state: State, line: string): Result<Step<State, Event>, IllegalReason> {
  const action = checkAction(state, line);
  return action.ok ? ok(apply(state, action.value)) : action;
}
