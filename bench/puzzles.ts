// Checks the shipped puzzles in another way than they were mined: with new dice, and games played to the end.
import { shippedEvaluator } from '../dist/games/aeroplane/bots/network/weights.js';
import { leadOver } from '../dist/games/aeroplane/coach/play-out.js';
import { stateOfPuzzle } from '../dist/games/aeroplane/coach/puzzle.js';
import { seededRandom } from '../dist/games/aeroplane/index.js';
import { distinctChoices } from '../dist/games/aeroplane/legal.js';
import puzzles from '../src/games/aeroplane/coach/puzzles.json' with { type: 'json' };

const GAMES = 200;
const evaluator = shippedEvaluator();
const plan = { random: seededRandom(2), games: GAMES, throws: Number.POSITIVE_INFINITY };
const points = (share) => (100 * share).toFixed(1);
const meanOf = (figures) => figures.reduce((sum, figure) => sum + figure, 0) / figures.length;

const leads = puzzles.map((puzzle) => {
  const state = stateOfPuzzle(puzzle);
  const [best, second] = evaluator.rank(state, distinctChoices(state), 1);
  return leadOver(evaluator, state, best.choice, second.choice, plan);
});
const margin = 1.96 * Math.sqrt(meanOf(leads.map(({ standardError }) => standardError ** 2)) / leads.length);
console.log(`${puzzles.length} puzzles, each with ${GAMES} whole games after the best move and after the second`);
console.log(`Mean lead when mined: ${points(meanOf(puzzles.map(({ lead }) => lead)))} points`);
console.log(`Mean lead now: ${points(meanOf(leads.map(({ mean }) => mean)))} ± ${points(margin)} points`);
console.log(
  `Clearly behind the second move: ${leads.filter(({ mean, standardError }) => mean < -1.96 * standardError).length}`,
);
