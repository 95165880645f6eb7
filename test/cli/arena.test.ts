import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { intervalOf } from '../../src/cli/aeroplane/runner/interval.ts';
import { until } from '../support/client.ts';
import { layover, spawnLayover } from '../support/process.ts';
import { testFolder } from '../support/room.ts';

const arena = (...words) => layover(['aeroplane', 'arena', ...words]);
const resultOf = (...words) => JSON.parse(arena(...words, '--json').stdout);

/** A command that runs this JavaScript for each question. */
function program(body) {
  const file = join(testFolder(), 'bot.mjs');
  const library = new URL('../../dist/games/aeroplane/index.js', import.meta.url);
  writeFileSync(
    file,
    `import { createInterface } from 'node:readline';
     import { legalActions, readSave, stateOf } from '${library}';
     for await (const line of createInterface({ input: process.stdin })) { const { save, legal } = JSON.parse(line); ${body} }`,
  );
  return `"${process.execPath}" "${file}"`;
}

describe('the arena', () => {
  test('prints win rates with intervals, the same on any number of threads', () => {
    const words = ['pilot', 'greedy', 'random', '--games', '70', '--seed', '5'];
    const result = resultOf(...words, '--threads', '1');
    expect(resultOf(...words, '--threads', '3')).toEqual(result);
    expect(result.players.reduce((sum, { wins }) => sum + wins, 0)).toBe(70);
    expect(resultOf(...words, '--seed', '7').players).not.toEqual(result.players);
    const { stdout, stderr } = arena(...words);
    expect(stdout).toMatch(
      new RegExp(`^pilot +[\\d.]+% +\\([\\d.]+% to [\\d.]+%\\) +${result.players[0].wins} won$`, 'm'),
    );
    expect(stderr).toContain('70/70 games');
  });

  test("the interval is Wilson's", () => {
    expect(intervalOf(81, 263)).toEqual([expect.closeTo(0.2553, 4), expect.closeTo(0.3662, 4)]);
    expect(intervalOf(0, 20)).toEqual([expect.closeTo(0, 9), expect.closeTo(0.1611, 4)]);
  });

  test('an outside program gets a save that loads to the legal actions that it is offered', () => {
    const honest = program(`
      const own = legalActions(stateOf(readSave(JSON.stringify(save)).value));
      console.log(own.join() === legal.join() ? JSON.stringify(legal.at(-1)) : 'mismatch');`);
    const { players } = resultOf('random', 'program', '--program', honest, '--games', '6', '--rules', '{"maxStep":8}');
    expect(players[1]).toMatchObject({ name: honest, forfeits: 0 });
  });

  test.each([
    ['a crash', 'process.exit(3)', 'ended without answering (exit code 3)', '60000'],
    ['an illegal answer', 'console.log("move 1 99")', 'answered "move 1 99", which is not legal', '60000'],
    ['a time-out', '', 'gave no answer within 50 ms', '50'],
  ])('%s forfeits, and the others play the game out', (_, body, message, timeout) => {
    const { stdout, stderr, status } = arena(
      'rookie',
      'greedy',
      '--program',
      program(body),
      '--games',
      '50',
      '--timeout',
      timeout,
      '--json',
    );
    const { players } = JSON.parse(stdout);
    expect([status, players[0].wins, players[1].wins + players[2].wins]).toEqual([0, 0, 50]);
    expect(players[0].forfeits).toBeGreaterThan(45);
    expect(stderr).toMatch(/forfeits game \d+: it /);
    expect(stderr).toContain(message);
    expect(stderr).toContain('forfeits the rest');
  });

  test("a program's standard error is shown, and only three forfeits running disqualify it", () => {
    const counter = JSON.stringify(join(testFolder(), 'starts'));
    // The first two copies crash, and the third plays on.
    const flaky = program(`
      const fs = await import('node:fs');
      if (!globalThis.start) { fs.appendFileSync(${counter}, 'x'); globalThis.start = fs.statSync(${counter}).size; }
      if (globalThis.start <= 2) { console.error('my own words'); process.exit(1); }
      console.log(legal[0]);`);
    const { stdout, stderr } = arena(
      'random',
      '--program',
      flaky,
      '--games',
      '5',
      '--threads',
      '1',
      '--timeout',
      '60000',
      '--json',
    );
    expect(JSON.parse(stdout).players[0].forfeits).toBe(2);
    expect(stderr).toContain('my own words');
    expect(stderr).not.toContain('forfeits the rest');
  });

  test('the example bot plays whole games', () => {
    const [{ forfeits, wins }] = resultOf(
      'random',
      '--program',
      `"${process.execPath}" examples/bots/mybot.js`,
      '--games',
      '10',
      '--timeout',
      '60000',
    ).players;
    expect([forfeits, wins > 7]).toEqual([0, true]);
  });

  test.each([
    [['ace'], 'two to four players'],
    [['ace', 'wizard'], '"wizard" is no player'],
    [['ace', 'program'], 'needs a --program'],
    [['ace', 'ace', '--rules', '{"maxStep":1}'], '--rules maxStep: found 1, expected 6, 7'],
    [['ace', 'ace', '--rules', '{"walls":true}'], '--rules walls: there is no such option'],
    [['ace', 'ace', '--rules', '{"teams":true}'], 'teams need four players'],
    [['ace', 'ace', '--weights', 'package.json'], 'cannot use the weights'],
  ])('%j gets one clear line', (words, cause) => {
    expect(arena(...words)).toEqual({
      status: 1,
      stdout: '',
      stderr: expect.stringMatching(new RegExp(`^layover: .*${cause}.*\n$`)),
    });
  });
});

test('training that is killed and run again ends with the same weights, which the arena can play', async () => {
  const [whole, broken] = ['whole.json', 'broken.json'].map((name) => join(testFolder(), name));
  const words = (file, seed = '3') => ['aeroplane', 'train', file, '--games', '1900', '--hidden', '8', '--seed', seed];
  const child = spawnLayover(words(broken));
  await until(
    () => existsSync(`${broken}.checkpoint`) && JSON.parse(readFileSync(`${broken}.checkpoint`, 'utf8')).played > 0,
  );
  child.kill('SIGKILL');
  await once(child, 'exit');

  expect(layover(words(broken, '4')).stderr).toContain('a run with other options');
  expect(layover(words(broken)).stdout).toContain('Going on from game 1000');
  expect(layover(words(whole)).stderr).toContain('1900/1900 games');
  expect(readFileSync(broken, 'utf8')).toBe(readFileSync(whole, 'utf8'));
  expect(resultOf('ace', 'random', '--games', '20', '--weights', whole).players[0].wins).toBeGreaterThan(12);
});

test('with teams, partners win together, and lose together when one forfeits', () => {
  const teams = ['--preset', 'family', '--rules', '{"teams":true}', '--games', '10'];
  const winsOf = (...words) => resultOf(...words, ...teams).players.map(({ wins }) => wins);
  const [red, yellow, blue, green] = winsOf('greedy', 'random', 'greedy', 'random');
  expect([blue, green, red + yellow]).toEqual([red, yellow, 10]);
  expect(winsOf('program', 'random', 'greedy', 'random', '--program', 'exit 1')).toEqual([0, 10, 0, 10]);
});
