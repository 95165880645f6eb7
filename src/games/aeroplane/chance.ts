import type { Random } from '../../basics/random.ts';
import { throwDie } from './dice.ts';
import type { Action } from './notation.ts';
import { diceCount } from './options.ts';
import { loadedFace, type State } from './state.ts';

/** Throws the dice for the roll or the duel that the game awaits. */
export function throwDice(state: State, random: Random): Action {
  if (state.awaiting === 'duel') return { type: 'duel', attack: throwDie(random), defence: throwDie(random) };
  const first = loadedFace(state) ?? throwDie(random);
  return { type: 'roll', dice: diceCount(state.rules) === 1 ? [first] : [first, throwDie(random)] };
}
