// The package's public names. Removing one breaks a promise, and adding one makes a promise.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { caseText } from '../support/cases.ts';

const run = (code, input) =>
  execFileSync(process.execPath, ['--input-type=module', '-e', code], { encoding: 'utf8', input });

test.each([
  [
    'aeroplane',
    'COLOURS LEVELS bestAction explain legalActions newGame play readSave seededRandom stateOf summarise throwDice writeSave',
  ],
  ['pool', 'BALL CUE TABLE simulate strike'],
  ['turtle', 'Pen Screen bounce bounce_two default_screen in_pocket move_ball move_two_balls one_ball table two_balls'],
  ['robot', 'main print_robot read_robot_inputs'],
])('layover/%s', (entry, names) => {
  expect(run(`console.log(...Object.keys(await import('layover/${entry}')))`).trim()).toBe(names);
});

test('the robot functions use the terminal when they are handed nothing', () => {
  const output = run(
    `import * as r from 'layover/robot'; r.print_robot(...(await r.read_robot_inputs()))`,
    '2\n4\n7\n',
  );
  expect(output).toContain(caseText('robot-2-4-7.txt'));
});

test('the examples in docs/scripting.md run', () => {
  const page = readFileSync(new URL('../../docs/scripting.md', import.meta.url), 'utf8');
  const [aeroplane, pool] = [...page.matchAll(/```js\n(.*?)```/gs)].map(([, code]) => run(code));
  expect(aeroplane).toMatch(/^(red|blue) wins after \d+ actions\n$/);
  expect(pool).toBe('true true\n');
});
