// The pool bots against each other, and `ace` against a bot with the same noise that only aims at the easiest pot.
import { seededRandom } from '../dist/basics/random.js';
import { unwrap } from '../dist/basics/result.js';
import { intervalOf } from '../dist/cli/aeroplane/runner/interval.js';
import { freePlaces, potPlans, potShot, shotFrom } from '../dist/games/pool/bots/candidates.js';
import { BOT_SETTINGS } from '../dist/games/pool/bots/levels.js';
import { sampleNoise, withNoise } from '../dist/games/pool/bots/noise.js';
import { isClear } from '../dist/games/pool/bots/pots.js';
import { pool } from '../dist/games/pool/game.js';
import { makeIntent } from '../dist/games/pool/notation.js';
import { degreesTo, distance } from '../dist/games/pool/physics/arithmetic.js';
import { ballsOn } from '../dist/games/pool/state.js';
import { quantile } from './support.ts';

const RACKS = 400;

/** It breaks and chooses as `ace` does, and with ball in hand it sets up the easiest pot. It never simulates. */
function geometric(state, random) {
  if (state.question || state.breaking) return pool.choose(state, 'ace', random);
  const [easiest] = potPlans(state);
  const shot = easiest ? potShot(state, easiest, speedFor(easiest)) : hitNearest(state);
  return makeIntent({ type: 'shoot', shot: withNoise(shot, BOT_SETTINGS.ace.noise, sampleNoise(random)) });
}

/** Firm enough for the ball to reach the pocket, and no firmer, because a soft shot is more often accepted. */
function speedFor({ cue, option }) {
  return Math.min(4, 0.6 + 0.3 * distance(cue, option.ghost) + (0.75 * Math.sqrt(option.length)) / option.fullness);
}

function hitNearest(state) {
  const cue = state.inHand ? freePlaces(state)[0] : state.balls[0];
  const cost = (ball) =>
    distance(cue, state.balls[ball]) + (isClear(state.balls, cue, state.balls[ball], ball) ? 0 : 9);
  const [ball] = ballsOn(state).sort((one, other) => cost(one) - cost(other));
  return shotFrom(state, cue, degreesTo(cue, state.balls[ball]), 2.5);
}

const thinking = [];
function intentOf(player, state, random) {
  if (player === 'geometric') return geometric(state, random);
  const began = performance.now();
  const intent = pool.choose(state, player, random);
  if (player === 'ace' && !state.breaking && !state.question) thinking.push(performance.now() - began);
  return intent;
}

function duel(players, game, racks) {
  let wins = 0;
  let shots = 0;
  for (let seed = 0; seed < racks; seed++) {
    const random = seededRandom(seed);
    let state = pool.begin(pool.open({ game, callShots: false, breaker: seed % 2 }, [0, 1], random));
    for (; state.winner === null; shots++) {
      const { action } = unwrap(pool.resolve(state, intentOf(players[state.turn], state, random), random));
      state = pool.apply(state, action).state;
    }
    if (state.winner === 0) wins++;
  }
  const percent = (share) => `${(100 * share).toFixed(1)}%`;
  const range = Object.values(intervalOf(wins, racks)).map(percent).join(' to ');
  console.log(
    `${game}: ${players.join(' beats ')} in ${percent(wins / racks)} of ${racks} racks (${range}),` +
      ` ${(shots / racks).toFixed(0)} shots a rack`,
  );
}

for (const game of ['eight-ball', 'nine-ball']) {
  duel(['ace', 'geometric'], game, RACKS);
  duel(['ace', 'pilot'], game, RACKS / 4);
  duel(['pilot', 'rookie'], game, RACKS / 4);
}
const [median, slowest] = [0.5, 1].map((share) => quantile(thinking, share).toFixed(0));
console.log(`ace thinks for ${median} ms at the median, and ${slowest} ms at the most`);
