// What one prop is worth: the winning chance that it gains, by the calibrated network, in games between equals.
import { apply } from '../dist/games/aeroplane/apply.js';
import { chooseProp, gainOf } from '../dist/games/aeroplane/bots/choose-prop.js';
import { shippedEvaluator } from '../dist/games/aeroplane/bots/network/weights.js';
import { throwDice } from '../dist/games/aeroplane/dice.js';
import { COLOURS, newGame, seededRandom, stateOf } from '../dist/games/aeroplane/index.js';
import { PROP_NAMES } from '../dist/games/aeroplane/notation.js';
import { legalProps } from '../dist/games/aeroplane/props.js';

const GAMES = 300;
const evaluator = shippedEvaluator();
const redsChance = (state) => evaluator.chances(state, 0, 0)[0];

/** Red has one prop of this name, and spends it as a bot would. A game in which it never helps counts as 0. */
function gainIn(seed, name) {
  const random = seededRandom(seed);
  let state = stateOf(newGame({ first: COLOURS[seed % 4], rules: { props: true } }));
  while (state.ranking.length === 0) {
    const offered = state.turn === 0 ? legalProps(state).filter((prop) => prop.name === name) : [];
    // A parachute lasts until it is needed, so it is worth most when it is worn from the start.
    const prop = name === 'parachute' ? offered[0] : chooseProp(evaluator, state, offered);
    if (prop && name !== 'parachute') return gainOf(evaluator, state, prop);
    const natural = { move: () => evaluator.best(state, 0).choice, prop: () => ({ type: 'prop', name: 'none' }) }[
      state.awaiting
    ];
    const { state: next, events } = apply(state, prop ?? natural?.() ?? throwDice(state, random));
    const saved = events.find(({ type }) => type === 'parachute');
    if (saved) return redsChance(next) - redsChance({ ...next, squares: next.squares.with(saved.plane, -1) });
    state = next;
  }
  return 0;
}

console.log(`Winning chance gained by one prop, over ${GAMES} games each`);
for (const name of PROP_NAMES) {
  const gains = Array.from({ length: GAMES }, (_, seed) => 100 * gainIn(seed, name));
  const mean = gains.reduce((sum, gain) => sum + gain, 0) / GAMES;
  const error = Math.sqrt(gains.reduce((sum, gain) => sum + (gain - mean) ** 2, 0)) / GAMES;
  console.log(`${name.padEnd(14)} ${mean.toFixed(1)} ± ${(1.96 * error).toFixed(1)} points`);
}
