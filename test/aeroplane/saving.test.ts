import { readFileSync } from 'node:fs';
import Ajv from 'ajv';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { SCHEMA_FILE, saveJsonSchema } from '../../scripts/save-schema.ts';
import { unwrap } from '../../src/basics/result.ts';
import { explain, newGame, readSave, stateOf, summarise, writeSave } from '../../src/games/aeroplane/index.ts';
import { PRESETS } from '../../src/games/aeroplane/options.ts';
import { anyGame, playOut, saveWith } from '../support/aeroplane.ts';

const read = (save) => unwrap(readSave(JSON.stringify(save)));
const fitsSchema = new Ajv().compile(saveJsonSchema());

test('saving and loading at any point of a game changes nothing', () => {
  const phases = new Set();
  fc.assert(
    fc.property(anyGame, ({ game, seed }) => {
      const steps = [...playOut(game, seed)];
      const awkward = [
        ({ state }) => state.battle,
        ({ state }) => state.highRolls === 2,
        ({ state }) => state.awaiting === 'roll' && state.highRolls === 0 && state.moved !== 0,
        ({ state }) => state.ranking.length,
        ({ state }) => state.awaiting === 'prop',
        ({ state }) => state.props?.onRoll,
        ({ state }) => state.props?.parachutes.includes(true) && !state.props.usedThisTurn,
      ];
      const cuts = [...awkward.map((is) => steps.findIndex(is)), seed % steps.length, steps.length - 1];
      for (const cut of cuts.filter((index) => index >= 0)) {
        const actions = steps.slice(0, cut + 1).map(({ line }) => line);
        const text = writeSave({ ...game, actions });
        const loaded = unwrap(readSave(text));
        expect(loaded.notices).toEqual([]);
        expect(loaded.actions).toEqual(actions);
        expect(stateOf(loaded)).toEqual(steps[cut].state);
        expect(writeSave(loaded)).toBe(text);
        expect(fitsSchema(JSON.parse(text))).toBe(true);
        // The position must be enough by itself, since it is what wins over the history.
        expect(stateOf(read({ ...JSON.parse(text), history: undefined }))).toEqual(steps[cut].state);
        phases.add(steps[cut].state.awaiting);
      }
    }),
    { seed: 3, numRuns: 60 },
  );
  expect([...phases].sort()).toEqual(['duel', 'move', 'over', 'prop', 'roll']);
});

test('a game that was stopped in the middle of a battle loads again', () => {
  const done = ['done', 'done', 'done', 'done'];
  const game = read(saveWith({ red: [3], yellow: done, green: [17], actions: ['roll 1 2', 'move 1 1', 'end'] }));
  expect(summarise(stateOf(unwrap(readSave(writeSave(game)))))).toMatchObject({
    awaiting: 'over',
    ranking: ['yellow'],
  });
});

test('seats, names and levels survive', () => {
  const occupants = [
    { kind: 'human', name: '小明 "the <b>"' },
    { kind: 'bot', level: 'ace' },
    { kind: 'empty' },
    { kind: 'human' },
  ];
  expect(unwrap(readSave(writeSave({ ...read(saveWith({ blue: null })), occupants }))).occupants).toEqual(occupants);
});

test.each(['Ö', 'ИВАН', 'СҶ', 'Zoë', '叶'])('the name %s is never taken for another encoding', (name) => {
  const game = read(saveWith());
  const bytes = Buffer.from(writeSave({ ...game, occupants: game.occupants.with(0, { kind: 'human', name }) }));
  expect(unwrap(readSave(bytes)).occupants[0].name).toBe(name);
});

test('a game too long for its history to fit is still written so that it loads', () => {
  const game = { ...read(saveWith()), actions: Array(90_001).fill('roll 1 2') };
  expect(summarise(stateOf(unwrap(readSave(writeSave(game))))).turn).toBe('yellow');
});

describe('when the history disagrees, the position wins and a notice says so', () => {
  const written = () => JSON.parse(writeSave(read(saveWith({ red: [3], actions: ['roll 1 1', 'move 1 1'] }))));
  test.each([
    ['a plane was moved', (save) => save.players[0].planes.fill(9, 0, 1), 9, /no longer leads/],
    ['an action was changed', (save) => save.history.actions.push('fly'), 4, /no longer leads/],
    ['the dice were changed', (save) => save.dice.fill(5), 4, /no longer leads/],
    ['it is mangled', (save) => Object.assign(save, { history: [1] }), 4, /damaged/],
    ['its start is illegal', (save) => Object.assign(save.history.start, { turn: null }), 4, /damaged/],
  ])('%s', (_, edit, square, notice) => {
    const save = written();
    edit(save);
    const loaded = read(save);
    expect(loaded.actions).toEqual([]);
    expect(loaded.opening.planes.red[0]).toBe(square);
    expect(loaded.opening.dice).toEqual(save.dice);
    expect(loaded.notices.map((each) => explain(each))).toEqual([expect.stringMatching(notice)]);
  });
});

test('a version 1 file opens whole', () => {
  const loaded = unwrap(readSave(readFileSync(new URL('../fixtures/aeroplane-save-v1.json', import.meta.url))));
  expect(loaded.notices).toEqual([]);
  expect(loaded.actions).toHaveLength(8);
  expect(loaded.occupants).toEqual([
    { kind: 'human', name: '小明' },
    { kind: 'bot', level: 'ace' },
    { kind: 'empty' },
    { kind: 'human' },
  ]);
  expect(summarise(stateOf(loaded))).toMatchObject({ awaiting: 'duel', turn: 'red', stacks: { red: [[1, 2]] } });
});

test('a stored opening that lists only some options takes the others from its preset', () => {
  const rules = { preset: 'classic', launch: [2, 4, 6], battles: true, maxStep: 7, overshoot: 'back', playOn: false };
  const game = newGame({ rules });
  expect(stateOf({ ...game, opening: { ...game.opening, rules } })).toEqual(stateOf(game));
});

test('a version 2 file opens whole', () => {
  const loaded = unwrap(readSave(readFileSync(new URL('../fixtures/aeroplane-save-v2.json', import.meta.url))));
  expect(loaded.notices).toEqual([]);
  expect(loaded.actions).toHaveLength(12);
  expect(loaded.opening.rules).toMatchObject({ preset: 'family', teams: true, bonus: ['capture'], overshoot: 'stay' });
  expect(summarise(stateOf(loaded))).toMatchObject({
    awaiting: 'move',
    turn: 'yellow',
    planes: { red: [3, 3, 'hangar', 'hangar'], yellow: [7, 'hangar', 'hangar', 'done'] },
    winners: [],
  });
});

describe('a game is written as version 2', () => {
  const written = (options) => JSON.parse(writeSave(newGame(options)));

  test('with every option, and with a head start too', () => {
    const rules = { preset: 'classic', launch: [2, 4, 6], battles: true, maxStep: 7, overshoot: 'back', playOn: false };
    const save = written({ rules: { ...rules, teams: false, bonus: [] }, headStart: { red: { launched: 1 } } });
    expect([save.version, save.rules]).toEqual([2, { ...PRESETS.classic, ...rules }]);
    expect(written({ rules: { props: true } })).toMatchObject({ version: 2, rules: { props: true } });
  });

  test.each([
    { preset: 'family' },
    { launch: [4, 6] },
    { stacking: 'pile' },
    { blockade: true },
    { shortcut: 'always' },
    { thirdHigh: 'pass' },
    { overshoot: 'stay' },
    { overshoot: 'land' },
    { bonus: ['landing'] },
    { teams: true },
    { peaceful: true },
  ])('%j', (rules) => {
    expect(written({ rules })).toMatchObject({ version: 2, rules });
    expect(read({ ...written({ rules }), version: 1 }).opening.rules).toMatchObject(rules);
  });
});

test('the published JSON Schema is the current one (npm run schema), and it can refuse', () => {
  expect(JSON.parse(readFileSync(SCHEMA_FILE, 'utf8'))).toEqual(saveJsonSchema());
  expect(fitsSchema(saveWith())).toBe(true);
  expect(fitsSchema(saveWith({ red: [57] }))).toBe(false);
  expect(fitsSchema(saveWith({ rules: { launch: [] } }))).toBe(false);
});
