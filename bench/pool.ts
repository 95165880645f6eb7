// The pool physics: a break against the fixed-step integrator, and 100,000 seeded shots searched for faults.
import * as collide from '../dist/games/pool/physics/collide.js';
import { simulate } from '../dist/games/pool/physics/simulate.js';
import * as table from '../dist/games/pool/physics/table.js';
import { trace } from '../dist/games/pool/physics/trace.js';
import { integrator } from '../test/support/pool-integrator.ts';
import { faultsOf, seededBreak, seededShot } from '../test/support/pool-shots.ts';
import { quantile, whole } from './support.ts';

const ROUNDS = 5;
const SHOTS = 100_000;

const breaks = Array.from({ length: 200 }, (_, seed) => seededBreak(seed));
const integrate = integrator({ ...table, ...collide });

function millisecondsEach(run) {
  const began = performance.now();
  for (const balls of breaks) run(balls);
  return (performance.now() - began) / breaks.length;
}

// The two take turns, and the first round only warms them up.
const rounds = Array.from({ length: ROUNDS + 1 }, () => [simulate, integrate].map(millisecondsEach)).slice(1);
const [ours, stepped] = [0, 1].map((side) =>
  quantile(
    rounds.map((round) => round[side]),
    0.5,
  ),
);
console.log(`A 15-ball break at 11 m/s, to rest: ${ours.toFixed(2)} ms`);
console.log(
  `The same by steps of 1/512 s: ${stepped.toFixed(2)} ms, so events are ${(stepped / ours).toFixed(1)}× faster`,
);

const faults = { overlap: 0, escape: 0, 'energy gain': 0, endless: 0 };
let mostEvents = 0;
for (let seed = 0; seed < SHOTS; seed++) {
  const balls = seededShot(seed);
  const shot = trace(balls);
  mostEvents = Math.max(mostEvents, shot.events.length);
  for (const fault of faultsOf(balls, shot)) {
    faults[fault]++;
    console.log(`seed ${seed}: ${fault}`);
    process.exitCode = 1;
  }
}
const counts = Object.entries(faults).map(([fault, count]) => `${fault} ${count}`);
console.log(`${whole(SHOTS)} seeded shots: ${counts.join(', ')}. The busiest had ${whole(mostEvents)} events.`);
