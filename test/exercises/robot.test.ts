import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { main, print_robot, read_robot_inputs } from '../../src/robot/index.ts';
import { robotOutline } from '../../src/web/ui/robot-drawing.ts';
import { caseText } from '../support/cases.ts';

function terminal(...answers) {
  const shown = [];
  const write = (text) => shown.push(text);
  const ask = (prompt) => {
    write(`${prompt}${answers[0]}\n`);
    return answers.shift() ?? null;
  };
  return { reader: { ask, interactive: true }, write, screen: () => shown.join('') };
}

test('at a terminal a bad answer is explained and asked again', async () => {
  const { reader, write, screen } = terminal('two', '2', '10001', '4', '7');
  await main(reader, write);
  expect(screen()).toBe(`Enter rocket-launcher height: two
The rocket-launcher height must be a whole number from 0 to 10,000, not "two".
Enter rocket-launcher height: 2
Enter torso height: 10001
The torso height must be a whole number from 0 to 10,000, not "10001".
Enter torso height: 4
Enter leg length: 7
${caseText('robot-2-4-7.txt')}`);
});

test('the end of input is not asked again for ever', async () => {
  const { reader, write } = terminal('1');
  await expect(read_robot_inputs(reader, write)).rejects.toThrow('ended before the torso height');
});

test.each([-1, 1.5, Number.NaN, Infinity])('print_robot refuses a size of %s before it prints anything', (size) => {
  const { write, screen } = terminal();
  expect(() => print_robot(1, 1, size, write)).toThrow(/leg length/);
  expect(screen()).toBe('');
});

test('the code has the shape that the exercise asks for', () => {
  const source = readFileSync(new URL('../../src/robot/robot.ts', import.meta.url), 'utf8');
  expect(source).toMatch(/^\/\*\n \* Author: .+\n \* Description: /);
  expect(source).toContain('while (');
  expect(source).not.toMatch(/\.repeat\(|\bfor \(|\bimport\b|\bprocess\b/);
});

test('an outline is as tall as its robot', () => {
  expect([robotOutline([0, 0, 0]).height, robotOutline([1, 2, 3]).height]).toEqual([13 * 4, 19 * 4]);
});
