import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { cases, caseText } from '../support/cases.ts';
import { layover, scratchFolder, spawnLayover } from '../support/process.ts';

const ONE_LINE = /^layover: [^\n]+\n$/;

describe('layover turtle', () => {
  describe.each(['one-ball', 'two-balls'])('%s', (part) => {
    test.each(cases(`turtle-${part}`))('heading $heading', (expected) => {
      const { stdout } = layover(['turtle', part, `${expected.heading}`, '--spread', '0', '--json']);
      const balls = expected.balls.map((ball) => ({
        ...ball,
        x: expect.closeTo(ball.x, 4),
        y: expect.closeTo(ball.y, 4),
      }));
      expect(JSON.parse(stdout)).toEqual({ ...expected, balls });
    });
  });

  test('with no output option it answers in words, and says how to repeat the run', () => {
    expect(layover(['turtle', 'one-ball', '30']).stdout).toBe(
      'Heading 30°: 209 steps. The ball dropped into the top-right pocket after 1 bounce.\n',
    );
    const { stdout } = layover(['turtle', 'two-balls', '0']);
    expect(layover(['turtle', 'two-balls', '0', '--seed', /--seed (\d+)/.exec(stdout)[1]]).stdout).toBe(stdout);
  });

  test('--svg saves the picture, and --steps cuts the run short', () => {
    const folder = scratchFolder();
    onTestFinished(folder.remove);
    const file = join(folder.path, 'pool.svg');
    expect(layover(['turtle', 'one-ball', '0', '--steps', '250', '--svg', file]).status).toBe(0);
    expect(readFileSync(file, 'utf8')).toMatch(/^<svg .*fill="green".*d="M0 0L200 0L150 0"/s);
  });

  test.each([
    [['one-ball', 'NaN'], 'finite number'],
    [['one-ball', '1e999'], 'finite number'],
    [['one-ball', ''], 'finite number'],
    [['one-ball'], 'needs a heading'],
    [['one-ball', '1', '--steps', '1000001'], 'from 0 to 1,000,000'],
    [['one-ball', '1', '--steps', '-1'], 'from 0 to 1,000,000'],
    [['two-balls', '1', '--spread', '91'], 'from 0 to 90'],
    [['table', '--svg', 'no/such/folder/x.svg'], 'cannot write'],
  ])('%j gets one clear line', (words, cause) => {
    const result = layover(['turtle', ...words]);
    expect(result).toEqual({ status: 1, stdout: '', stderr: expect.stringMatching(ONE_LINE) });
    expect(result.stderr).toContain(cause);
  });
});

describe('layover robot', () => {
  const PROMPTS = 'Enter rocket-launcher height: Enter torso height: Enter leg length: \n';

  test.each(['0-0-0', '1-1-1', '2-4-7'])('%s', (sizes) => {
    const picture = caseText(`robot-${sizes}.txt`);
    expect(layover(['robot', ...sizes.split('-')])).toEqual({ status: 0, stdout: picture, stderr: '' });
    expect(layover(['robot'], { input: `${sizes.replaceAll('-', '\n')}\n` }).stdout).toBe(PROMPTS + picture);
  });

  test('piped answers may have a BOM, CRLF, spaces, full-width digits and no final newline', () => {
    expect(layover(['robot'], { input: '\uFEFF 2 \r\n４\r\n\t7' }).stdout).toBe(PROMPTS + caseText('robot-2-4-7.txt'));
  });

  test.each(['1\nx\n1\n', '1\n1\n', '', '1\n-1\n1\n', '1\n1.0\n1\n', '10001\n1\n1\n', '\x1b[2J\x9b\n'])(
    'piping %j fails with one line',
    (input) => {
      const { status, stdout, stderr } = layover(['robot'], { input });
      expect([status, stderr]).toEqual([1, expect.stringMatching(/^layover: \P{Cc}+\n$/u)]);
      expect(stdout).not.toContain('____');
    },
  );

  test('the largest robot prints whole', () => {
    expect(layover(['robot', '10000', '10000', '10000']).stdout.split('\n')).toHaveLength(30_014);
  });

  test('it ends after the third answer even if the input stays open', async () => {
    const child = spawnLayover(['robot']);
    child.stdin.write('1\n1\n1\n');
    expect((await once(child, 'exit'))[0]).toBe(0);
  });

  test('a closed pipe ends it quietly', async () => {
    const child = spawnLayover(['robot', '10000', '10000', '10000']);
    const complaints = [];
    child.stderr.on('data', (chunk) => complaints.push(`${chunk}`));
    child.stdout.once('data', () => child.stdout.destroy());
    expect([(await once(child, 'close'))[0], complaints]).toEqual([0, []]);
  });
});
