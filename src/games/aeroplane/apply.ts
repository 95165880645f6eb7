import { fail, ok, type Result } from '../../basics/result.ts';
import type { Step } from '../game.ts';
import { duel } from './battle.ts';
import type { Event } from './events.ts';
import { type Refusal, refusalOf } from './legal.ts';
import { move } from './move.ts';
import { type Action, parseAction } from './notation.ts';
import { draftOf, type State } from './state.ts';
import { end, launch, roll } from './turn.ts';

/** Plays an action that is known to be legal. The given state is left as it was. */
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
    case 'end':
      end(draft, events);
      break;
  }
  return { state: draft, events };
}

export function checkAction(state: State, line: string): Result<Action, Refusal> {
  const action = parseAction(line);
  if (!action) return fail('not-an-action');
  const refusal = refusalOf(state, action);
  return refusal ? fail(refusal) : ok(action);
}

/** Plays a line of notation such as `move 1 7 stack`, or says why it is not legal. */
export function play(state: State, line: string): Result<Step<State, Event>, Refusal> {
  const action = checkAction(state, line);
  return action.ok ? ok(apply(state, action.value)) : action;
}
