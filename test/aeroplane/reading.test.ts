import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { unwrap } from '../../src/basics/result.ts';
import { explain, readSave, stateOf, writeSave } from '../../src/games/aeroplane/index.ts';
import { saveWith } from '../support/aeroplane.ts';
import { cases, NAMES } from '../support/cases.ts';

const DONE = ['done', 'done', 'done', 'done'];
const sample = () =>
  saveWith({
    red: ['done', 0, 18, 18],
    stacks: { red: [[3, 4]] },
    blue: null,
    rules: { maxStep: 9, playOn: false },
    actions: ['roll 3 4'],
  });
const TEXT = JSON.stringify(sample(), null, 2);
const problemsOf = (file) =>
  readSave(typeof file === 'string' || file instanceof Uint8Array ? file : JSON.stringify(file)).error ?? [];

const utf16 = (text) => Buffer.from(text, 'utf16le');

function withName(bytes) {
  const [before, after] = TEXT.replace('"colour": "red"', '"colour": "red", "name": "@"').split('@');
  return Buffer.concat([Buffer.from(before), Buffer.from(bytes), Buffer.from(after)]);
}

const HOME = ['done', 'done', 'done', 'done'];

describe('a file as people save or type it loads the same', () => {
  test.each([
    ['a UTF-8 BOM', Buffer.from(`\uFEFF${TEXT}`)],
    ['CRLF', TEXT.replaceAll('\n', '\r\n')],
    ['comments', `// "mine"，\n${TEXT.replace('"turn"', '/* who */ "turn"')}`],
    ['trailing commas', TEXT.replace(/(["\d\]}])(\n\s*[\]}])/g, '$1,$2')],
    ['Markdown fences', `\`\`\`json\n${TEXT}\n\`\`\`\n`],
    ['capitals', TEXT.toUpperCase()],
    ['lower case', TEXT.toLowerCase()],
    ['"color"', TEXT.replaceAll('colour', 'color')],
    ['numbers in quotes', TEXT.replace(/(?<=\s)(\d+)(?=,?\n)/g, '"$1"')],
    ['full-width digits in quotes', TEXT.replace('18', '"１８"')],
    ['56 for done', TEXT.replace('"done"', '56')],
    ['stray spaces', TEXT.replace(/"([^"]+)"/g, '" $1  "').replace('roll 3', 'roll   3')],
    ['odd spaces', TEXT.replaceAll('  ', '\u00a0\u3000')],
    ['players in another order', JSON.stringify({ ...sample(), players: sample().players.reverse() })],
  ])('%s', (_, file) => {
    expect(Buffer.from(file).equals(Buffer.from(TEXT))).toBe(false);
    expect(readSave(file)).toEqual(readSave(TEXT));
    expect(unwrap(readSave(file)).notices).toEqual([]);
  });

  test.each(NAMES.loadUnchanged)('the name %s', (name) => {
    expect(unwrap(readSave(withName(Buffer.from(name)))).occupants[0].name).toBe(name);
  });
});

test.each([
  ['UTF-16 from Notepad', utf16(`\uFEFF${TEXT}`)],
  ['big-endian UTF-16', utf16(`\uFEFF${TEXT}`).swap16()],
  ['UTF-16 with no BOM', utf16(TEXT)],
  ['GBK', withName([0xd0, 0xa1, 0xc3, 0xf7])],
  ['Western Windows', withName([0x52, 0x65, 0x6e, 0xe9, 0x65])],
])('a file in %s is refused, with the cause and the remedy', (_, file) => {
  expect(problemsOf(file).map((problem) => explain(problem))).toEqual([
    expect.stringMatching(/encoding is not UTF-8.*save it as UTF-8/),
  ]);
});

describe('a likely slip gets a notice', () => {
  test.each([
    [TEXT.replace('"turn"', '"trun": 1, "turn"'), 'the unknown key "trun" was ignored'],
    [TEXT.replace('"turn"', '"Turn": "green", "turn"'), 'the key "turn" is repeated, and the last one was used'],
    [TEXT.replace('"maxStep"', '"__proto__": 1, "maxStep"'), 'rules: the unknown key "__proto__" was ignored'],
    [
      TEXT.replace('"empty"', '"empty", "planes": [1, 2, 3, 4]'),
      'players.blue: the seat is empty, so its planes were ignored',
    ],
  ])('%#', (text, notice) => {
    const loaded = unwrap(readSave(text));
    expect(loaded.notices.map((each) => explain(each))).toEqual([notice]);
    expect(stateOf(loaded)).toEqual(stateOf(unwrap(readSave(TEXT))));
  });
});

describe('refusals', () => {
  test.each(cases('aeroplane-refusals'))('$name', ({ save, code }) => {
    expect(problemsOf(save)[0].code).toBe(code);
  });

  const withPlayer = (changes) => ({
    ...saveWith(),
    players: saveWith().players.with(0, { ...saveWith().players[0], ...changes }),
  });
  test.each([
    ['too-large', ' '.repeat(1024 * 1024) + TEXT, 'over 1 MiB'],
    ['too-large', `"${'飞'.repeat(400_000)}"`, 'over 1 MiB'],
    ['too-large', '['.repeat(500_000), 'deeper than 16'],
    ['syntax', '', 'the file is empty'],
    ['syntax', TEXT.slice(0, -1), 'ends too soon'],
    ['syntax', TEXT.replace(',', ''), 'line 3, column 3: a "," is missing'],
    ['syntax', TEXT.replace(',', '，'), 'line 2, column 32: found a full-width comma'],
    ['syntax', TEXT.replace('1,', '1，'), 'line 3, column 15: found a full-width comma'],
    ['syntax', TEXT.replace('"format"', '“format”'), 'line 2, column 3: found a curly quote'],
    ['syntax', TEXT.replace('"format"', '"format”'), 'line 2, column 10: found a curly quote'],
    ['syntax', TEXT.replace('aeroplane"', 'aeroplane”'), 'line 2, column 31: found a curly quote'],
    ['syntax', `Here it is: ${TEXT}`, 'line 1, column 1'],
    ['syntax', '// mine\n{ turn: "red" }', 'line 2, column 3'],
    ['syntax', '"turn": "red" }', 'line 1, column 7'],
    ['format', '(0 (1 2) (3 4))', 'not a Layover save'],
    ['format', '0 0 12 -1\n3 5 -1 -1', 'not a Layover save'],
    ['format', '[Event "Casual game"]\n1. e4 e5', 'not a Layover save'],
    ['format', '<?xml version="1.0"?><game/>', 'not a Layover save'],
    ['format', '{\\rtf1 red 3}', 'not a Layover save'],
    ['format', '[]', 'not an Aeroplane Chess save'],
    ['format', Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0, 0, 0, 13), 'not UTF-8'],
    ['version', saveWith({ version: undefined }), 'version: missing'],
    ['version', saveWith({ version: 3 }), 'newer release'],
    ['rules', saveWith({ rules: { maxStep: 13 } }), 'rules.maxStep: found 13'],
    ['rules', saveWith({ rules: { launch: [] } }), 'rules.launch: found [], expected a list of one or more'],
    ['rules', saveWith({ rules: { launch: [6, 6] } }), 'each once'],
    ['rules', saveWith({ rules: { bonus: 'capture' } }), 'expected a list out of ["capture", "landing"]'],
    ['rules', saveWith({ rules: { thirdHigh: 'some' } }), 'expected "moved", "all", "pass" or "none"'],
    ['player-count', saveWith({ rules: { teams: true }, green: null }), 'teams need all four seats'],
    ['position', saveWith({ rules: { stacking: 'pile' }, red: [5, 5], stacks: { red: [[1, 2]] } }), 'only pile up'],
    ['position', saveWith({ rules: { teams: true }, red: [14], yellow: [1] }), 'opposing colours never share'],
    ['position', saveWith({ rules: { teams: true }, red: HOME, turn: null }), 'no two partners'],
    ['position', saveWith({ rules: { teams: true }, red: HOME, blue: HOME, turn: 'green' }), 'must be null'],
    [
      'position',
      saveWith({
        rules: { teams: true },
        red: HOME,
        yellow: HOME,
        blue: HOME,
        turn: null,
        ranking: ['red', 'blue', 'yellow'],
      }),
      'must be listed last',
    ],
    ['player-count', withPlayer({ colour: 'blue' }), 'blue is listed more than once'],
    ['player-count', withPlayer({ seat: 'bot', level: 'god' }), 'players.red.level: found "god"'],
    ['player-count', withPlayer({ seat: 'robot' }), 'players.red.seat: found "robot"'],
    ['player-count', saveWith({ yellow: null, blue: null, green: null }), 'fewer than two'],
    ['route-length', saveWith({ board: { landingPoints: [] } }), 'board.routeCells: missing'],
    ['dice-count', saveWith({ rules: { preset: 'classic' } }), 'a classic game has one die'],
    ['position', saveWith({ dice: [0, 1] }), 'dice: found 0'],
    ['position', saveWith({ red: [57] }), 'players.red.planes: found 57'],
    ['position', saveWith({ red: [3, 4], stacks: { red: [[1, 2]] } }), 'on different squares'],
    ['position', saveWith({ red: [0, 0], stacks: { red: [[1, 2]] } }), 'not on the ring or the lane'],
    [
      'position',
      saveWith({
        red: [3, 3, 3],
        stacks: {
          red: [
            [1, 2],
            [2, 3],
          ],
        },
      }),
      'in another stack',
    ],
    ['position', saveWith({ turn: undefined }), 'turn: missing'],
    ['position', saveWith({ turn: null }), 'nobody has four planes done'],
    ['position', saveWith({ red: null }), 'red is an empty seat'],
    ['position', saveWith({ red: DONE }), 'red has finished'],
    ['position', saveWith({ yellow: DONE, rules: { playOn: false } }), 'the game is over'],
    ['position', saveWith({ yellow: DONE, blue: DONE }), 'ranking: missing'],
    ['position', saveWith({ ranking: ['blue'] }), 'those who have finished (nobody)'],
    ['action', saveWith({ actions: ['roll 1 2', 'launch 1'] }), /entry 2, "launch 1", is not legal.*empty "actions"/],
  ])('%s %#', (code, file, words) => {
    const [problem] = problemsOf(file);
    expect(problem.code).toBe(code);
    expect(explain(problem)).toMatch(words);
    expect(explain(problem, 'zh')).toMatch(/\p{Script=Han}/u);
  });

  // A pattern that backtracks over these would not finish.
  test.each(['\u00a0', ' ', 'é', '\\\\', '```'])('a long run of %j is no trouble', (unit) => {
    expect(problemsOf(Buffer.from(`["${unit.repeat(300_000)}x"]`))[0].code).toBe('format');
  });

  test('every problem is listed, in the order of the codes', () => {
    const save = saveWith({ dice: [1], red: [99], board: { routeCells: 56, landingPoints: ['red', 'blue', 'green'] } });
    expect(problemsOf(save).map(({ code }) => code)).toEqual([
      'route-length',
      'landing-point',
      'dice-count',
      'position',
    ]);
  });
});

describe('fuzzing finds only clean refusals', () => {
  const whole = writeSave(
    unwrap(readSave(JSON.stringify({ ...sample(), actions: ['roll 3 4', 'move 2 7', 'roll 6 1'] }))),
  );
  const isClean = (file) => {
    const result = readSave(file);
    if (result.ok) {
      expect(stateOf(unwrap(readSave(writeSave(result.value))))).toEqual(stateOf(result.value));
      return;
    }
    expect(result.error.length).toBeGreaterThan(0);
    for (const problem of result.error) expect(explain(problem)).toMatch(/^\P{Cc}{8,400}$/u);
  };
  const pathsIn = (value, path = []) =>
    Object.entries(typeof value === 'object' && value ? value : {}).flatMap(([key, inner]) => [
      [...path, key],
      ...pathsIn(inner, [...path, key]),
    ]);

  test('in damaged bytes', () => {
    const edits = fc.array(fc.tuple(fc.nat(), fc.nat(3), fc.uint8Array({ maxLength: 3 })), {
      minLength: 1,
      maxLength: 4,
    });
    fc.assert(
      fc.property(edits, (changes) => {
        const bytes = [...Buffer.from(whole)];
        for (const [at, length, insert] of changes) bytes.splice(at % bytes.length, length, ...insert);
        isClean(Uint8Array.from(bytes));
      }),
      { seed: 4, numRuns: 2500 },
    );
  });

  test('in wrong values', () => {
    const nearMisses = fc.constantFrom(
      undefined,
      null,
      'red',
      'blue',
      'done',
      'empty',
      'bot',
      'end',
      '\x1b[2J',
      56,
      0,
      5,
      [],
      [1, 2],
      DONE,
    );
    const edit = fc.tuple(
      fc.constantFrom(...pathsIn(JSON.parse(whole))),
      fc.oneof(nearMisses, fc.jsonValue({ maxDepth: 2 })),
    );
    fc.assert(
      fc.property(fc.array(edit, { minLength: 1, maxLength: 3 }), (edits) => {
        const save = JSON.parse(whole);
        for (const [path, value] of edits) {
          const parent = path.slice(0, -1).reduce((inner, key) => inner?.[key], save);
          if (typeof parent === 'object' && parent) parent[path.at(-1)] = structuredClone(value);
        }
        isClean(JSON.stringify(save));
      }),
      { seed: 5, numRuns: 4000 },
    );
  });
});
