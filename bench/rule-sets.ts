// `ace` against three `greedy` under seeded random rule sets, through the arena.
import { execFileSync } from 'node:child_process';
import { seededRandom } from '../dist/basics/random.js';
import { randomRules } from '../dist/games/aeroplane/bots/training/self-play.js';
import { changedOptions } from '../dist/games/aeroplane/options.js';

const RULE_SETS = 20;
const GAMES = 400;

const percent = (share) => (100 * share).toFixed(1);

for (let seed = 1; seed <= RULE_SETS; seed++) {
  const rules = randomRules(seededRandom(seed));
  const arena = ['aeroplane', 'arena', 'ace', 'greedy', 'greedy', 'greedy', '--games', `${GAMES}`, '--json'];
  const output = execFileSync(process.execPath, ['dist/cli/main.js', ...arena, '--rules', JSON.stringify(rules)], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [{ rate, interval }] = JSON.parse(String(output)).players;
  const changes = changedOptions(rules).map((name) => `${name} ${JSON.stringify(rules[name])}`);
  const result = `${percent(rate)}% (${interval.map(percent).join(' to ')}), even ${rules.teams ? 50 : 25}%`;
  console.log(`${seed}. ${[rules.preset, ...changes].join(', ')}: ${result}`);
}
