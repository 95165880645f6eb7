import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { unwrap } from '../../src/basics/result.ts';
import { explain } from '../../src/games/files/problem.ts';
import { stateAfter } from '../../src/games/game.ts';
import { pool } from '../../src/games/pool/game.ts';

const FIXTURE = readFileSync(new URL('../fixtures/pool-save-v1.json', import.meta.url), 'utf8');
const SAVE = JSON.parse(FIXTURE);
const [BREAK] = SAVE.actions;
const edited = (changes) => pool.readSave(JSON.stringify({ ...SAVE, ...changes }));

test('a version 1 file opens whole, and is written back with only its version changed', () => {
  const game = unwrap(pool.readSave(FIXTURE));
  expect(game.actions).toHaveLength(24);
  const state = stateAfter(pool, game.opening, game.actions);
  expect([state.winner, state.solids, state.balls[0]]).toEqual([0, 1, { x: -0.207597, y: -0.11319 }]);
  expect(pool.writeSave(game)).toBe(FIXTURE.replace('"version": 1', '"version": 2'));
});

test('a version 2 file opens whole, and is written back as it was', () => {
  const text = readFileSync(new URL('../fixtures/pool-save-v2.json', import.meta.url), 'utf8');
  const game = unwrap(pool.readSave(text));
  const state = stateAfter(pool, game.opening, game.actions);
  expect([game.occupants.length, state.racksWon[0] + state.racksWon[1], pool.standings(state)]).toEqual([4, 1, [0, 2]]);
  expect(pool.writeSave(game)).toBe(text);
});

test("an editor's slips are forgiven", () => {
  const rack = SAVE.rack.map((pair) => pair.map(String));
  const rules = { Game: ' Eight-Ball', call_shots: 'TRUE' };
  const game = unwrap(
    edited({ rack, rules, breaker: '1', extra: 1, players: [{ name: null }, { seat: 'Bot', level: null }] }),
  );
  expect(game.opening).toEqual(unwrap(pool.readSave(FIXTURE)).opening);
  expect(game.occupants).toEqual([{ kind: 'human' }, { kind: 'bot', level: 'rookie' }]);
  expect(game.notices.map((notice) => explain(notice))).toEqual(['the unknown key "extra" was ignored']);
});

test.each([
  [{ format: 'layover/aeroplane' }, 'format', 'a pool save says'],
  [{ version: 3 }, 'version', 'newer release'],
  [{ rules: { raceTo: 2.5 } }, 'rules', 'a whole number from 1 to 9'],
  [{ rules: { doubles: 'maybe' } }, 'rules', 'rules.doubles: found "maybe"'],
  [{ rules: { doubles: true } }, 'player-count', 'four players'],
  [{ actions: ['concede 3'] }, 'action', 'no such player'],
  [{ actions: ['concede 1', 'concede 2'] }, 'action', 'the game is over'],
  [{ rules: { game: 'snooker' } }, 'rules', 'rules.game: found "snooker"'],
  [{ players: [{}] }, 'player-count', 'two players'],
  [{ players: [{}, { seat: 'bot', level: 'god' }] }, 'player-count', 'players[1]'],
  [{ breaker: 0 }, 'position', 'expected 1 or 2'],
  [{ rack: SAVE.rack.slice(1) }, 'position', 'expected 16 balls'],
  [{ rack: SAVE.rack.with(3, SAVE.rack[2]) }, 'position', 'balls 2 and 3 overlap'],
  [{ rack: SAVE.rack.with(3, [5, 0]) }, 'position', 'ball 3 is off the table'],
  [{ rack: SAVE.rack.with(9, [0, 'n/a']) }, 'position', 'rack[9]: found [0,"n/a"]'],
  [{ actions: 'none' }, 'action', 'a list of actions'],
  [{ actions: ['shoot aim=0 speed=1'] }, 'action', 'not a shot with its outcome'],
  [{ actions: [BREAK, BREAK] }, 'action', 'a choice is awaited'],
  [{ actions: [`${BREAK} 16=0,0`] }, 'action', 'not on the table'],
  [{ actions: [BREAK.replace(/seconds=\S+/, 'seconds=1e9')] }, 'action', 'impossible time'],
  [{ actions: [BREAK.replace(/ 0=\S+/, ' 0=3,0')] }, 'action', 'ball 0 is off the table'],
  [{ actions: [BREAK, 'choose rerack => 0=0,0'] }, 'action', 'expected 16 balls'],
  [{ actions: [...SAVE.actions, BREAK] }, 'action', 'the game is over'],
])('%# is refused with its cause', (changes, code, words) => {
  const [problem] = edited(changes).error;
  expect(problem.code).toBe(code);
  expect(explain(problem)).toContain(words);
  expect(problem.cause.zh).toMatch(/\p{Script=Han}/u);
});
