// layover aeroplane arena program rookie --program "node examples/bots/mybot.js"
import { createInterface } from 'node:readline';

function worth(action, planes) {
  // "launch 2", or "move 1 7 fly stack"
  const [verb, plane, digits, ...choices] = action.split(' ');
  if (verb === 'launch') return 20;
  const count = Number(digits);
  const toGo = 56 - planes[plane - 1];
  if (count >= toGo) return count === toGo ? 40 : -count;
  return count + 12 * choices.includes('fly') + 25 * choices.includes('stack');
}

for await (const line of createInterface({ input: process.stdin })) {
  const { now, legal } = JSON.parse(line);
  const planes = now.planes[now.turn];
  const [best] = legal.sort((one, other) => worth(other, planes) - worth(one, planes));
  console.log(best);
}
