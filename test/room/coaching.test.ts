import { expect, test, vi } from 'vitest';
import { seededRandom } from '../../src/basics/random.ts';
import { aeroplane } from '../../src/games/aeroplane/game.ts';
import { legalActions } from '../../src/games/aeroplane/index.ts';
import { botTasks } from '../../src/room/bots.ts';
import { authorsOf } from '../../src/room/coaching/findings.ts';
import { saveWith } from '../support/aeroplane.ts';
import { BOT, EMPTY, HUMAN } from '../support/client.ts';
import { careerOf, finish } from '../support/results.ts';
import { openRoom } from '../support/room.ts';

test('a hint is for the player to move, and marks only them, for all to see', async () => {
  const { ann, bo, red, yellow } = await (await openRoom()).pair({ setup: { rules: { launch: [2, 4, 6] } } });
  const ask = (device) => device.http('POST', `/api/tables/${red.id}/hint`, { after: red.table.play.seq });
  expect((await ask(ann)).code).toBe('not-now');
  while (red.state.awaiting !== 'move') {
    await [red, yellow][red.state.turn].play('roll');
    await Promise.all([red.settle(), yellow.settle()]);
  }
  const [mover, other] = red.state.turn === 0 ? [ann, bo] : [bo, ann];
  expect((await ask(other)).code).toBe('not-your-turn');
  expect(await other.refusal('GET', `/tables/${red.id}/review`)).toBe('not-now');
  expect((await yellow.settle()).practice).toEqual([]);

  const [{ action, chance }] = (await ask(mover)).json;
  expect(legalActions(red.state)).toContain(action);
  expect(chance).toBeGreaterThan(0.4);
  expect(await yellow.settle()).toMatchObject({ practice: [], hinted: [mover.player] });
});

test('a review comes in stretches, ends at the winner, and is as private as its table', async () => {
  const room = await openRoom();
  const ann = await room.device();
  const round = (count) => ['roll 1 2', 'roll 1 2', 'roll 1 2', 'roll 1 1', `move 4 ${count}`];
  const actions = [...Array(8).fill(round(2)).flat(), ...round(1), 'roll 1 2'];
  const { id } = await ann.load(saveWith({ green: ['done', 'done', 'done', 55], actions }));
  const [first, second] = [
    await ann.api('GET', `/tables/${id}/review`),
    await ann.api('GET', `/tables/${id}/review?from=30`),
  ];
  expect([first.steps.length, first.more, second.steps.length, second.more]).toEqual([30, true, 15, false]);
  expect(second.before).toEqual(first.steps.at(-1).chances.map((chance) => expect.closeTo(chance, 9)));
  expect(second.steps.at(-1).chances).toEqual([0, 0, 0, 1]);
  expect(await (await room.device()).refusal('GET', `/tables/${id}/review`)).toBe('no-table');
});

const MISSED_LAUNCH = { red: [3], actions: ['roll 6 1', 'move 1 1'] };
async function missLaunch(device) {
  const tab = await device.load(saveWith({ ...MISSED_LAUNCH, actions: ['roll 6 1'] }));
  await tab.play('move 1 1');
  return tab;
}
const progressOf = (device) => device.api('GET', `/players/${device.player}/progress?game=aeroplane`);
const mistakesOf = (device) => device.api('GET', `/players/${device.player}/mistakes?game=aeroplane`);
const reviewNext = (device) => device.api('POST', `/players/${device.player}/progress`, { game: 'aeroplane' });

async function roomCountingReviews(options) {
  const bots = botTasks(seededRandom(1));
  const review = vi.spyOn(bots, 'review');
  return { room: await openRoom({ bots, ...options }), review };
}

test('a review is computed once for everyone, kept over a restart, and made again after an undo', async () => {
  const { room, review } = await roomCountingReviews();
  const ann = await room.device();
  const tab = await ann.load(saveWith(MISSED_LAUNCH));
  const ask = (device, from = 0) => device.api('GET', `/tables/${tab.id}/review?from=${from}`);
  const [first, second] = await Promise.all([ask(ann), ask(ann)]);
  expect(first.steps[1].decision).toMatchObject({ best: 'launch 2', mistake: { good: ['launch 2'], theme: 'launch' } });
  expect([second, await ask(ann)]).toEqual([first, first]);
  expect(await ask(ann, 1)).toEqual({ before: first.steps[0].chances, steps: [first.steps[1]], more: false });
  expect((await ask(ann, 999)).steps).toEqual([]);
  expect(review).toHaveBeenCalledTimes(1);

  await room.stop();
  const restarted = await roomCountingReviews({ dataFolder: room.dataFolder });
  const back = await restarted.room.stranger(ann.cookie).greet();
  expect(await ask(back)).toEqual(first);
  expect(restarted.review).not.toHaveBeenCalled();

  const again = await back.watch(tab.id);
  await again.must({ type: 'undo', after: again.table.play.seq });
  await again.play('launch 4');
  expect((await ask(back)).steps[1].decision).toMatchObject({ loss: 0 });
});

test("a player's own mistake comes back until it is solved, and then stays away", async () => {
  const room = await openRoom();
  const [ann, bo] = [await room.device(), await room.device()];
  // A move that came in a file may be anyone's.
  await ann.api('GET', `/tables/${(await ann.load(saveWith(MISSED_LAUNCH))).id}/review`);
  const { id } = await missLaunch(ann);
  expect(await mistakesOf(ann)).toEqual({ mistakes: [], unsolved: 0 });
  await ann.api('GET', `/tables/${id}/review`);
  await ann.api('DELETE', `/my-games/${id}`);
  const { mistakes, unsolved } = await mistakesOf(ann);
  expect([mistakes, unsolved]).toMatchObject([[{ actions: ['roll 6 1'], played: 'move 1 1', good: ['launch 2'] }], 1]);

  const address = `/players/${ann.player}/mistakes`;
  expect(await bo.refusal('GET', `${address}?game=aeroplane`)).toBe('not-yours');
  expect(await bo.refusal('DELETE', `${address}/${mistakes[0].id}`)).toBe('not-yours');
  await ann.api('DELETE', `${address}/${mistakes[0].id}`);
  await ann.api('GET', `/tables/${(await missLaunch(ann)).id}/review`);
  expect([(await mistakesOf(ann)).unsolved, await progressOf(ann)]).toEqual([0, { games: [], unreviewed: 0 }]);
});

test('progress has the accuracy, luck and themes of each counted game, as its review gives them', async () => {
  const { room, review } = await roomCountingReviews();
  const { ann, bo, red, yellow } = await room.pair({
    setup: { planes: 2, rules: { playOn: false, launch: [2, 4, 6] } },
  });
  await finish(red, yellow);
  expect(await progressOf(ann)).toEqual({ games: [], unreviewed: 1 });
  expect(await bo.refusal('GET', `/players/${ann.player}/progress?game=aeroplane`)).toBe('not-yours');
  expect(await bo.refusal('POST', `/players/${ann.player}/progress`, { game: 'aeroplane' })).toBe('not-yours');
  await reviewNext(ann);
  const partsComputed = review.mock.calls.length;

  const steps = [];
  for (let more = true; more; ) {
    const part = await bo.api('GET', `/tables/${red.id}/review?from=${steps.length}`);
    steps.push(...part.steps);
    more = part.more;
  }
  expect(review).toHaveBeenCalledTimes(partsComputed);
  for (const [seat, device] of [ann, bo].entries()) {
    const decisions = steps.flatMap(({ decision }) => (decision?.seat === seat ? decision : []));
    const total = (figures) => figures.reduce((sum, figure) => sum + figure, 0);
    const { games, unreviewed } = await progressOf(device);
    const [{ table, accuracy, luck, lostByTheme }] = games;
    expect([games.length, unreviewed, table]).toEqual([1, 0, red.id]);
    expect(accuracy).toBeCloseTo(
      1 - total(decisions.map(({ loss }) => loss)) / total(decisions.map(({ stake }) => stake)),
      9,
    );
    expect(luck).toBeCloseTo(total(steps.map((step) => step.luck[seat])), 9);
    expect(total(Object.values(lostByTheme))).toBeCloseTo(
      total(decisions.map(({ loss }) => (loss >= 0.01 ? loss : 0))),
      9,
    );
  }
});

test('a game that was deleted before its review is given up, not tried for ever', async () => {
  const ann = await (await openRoom()).device();
  const tab = await ann.setUp([HUMAN, BOT, EMPTY, EMPTY], { setup: { planes: 1, rules: { playOn: false } } });
  await finish(tab);
  await ann.api('DELETE', `/my-games/${tab.id}`);
  await reviewNext(ann);
  expect(await progressOf(ann)).toEqual({ games: [], unreviewed: 0 });
});

test("what a stand-in played, and what was undone, is not a person's own", async () => {
  const ann = await (await openRoom()).device();
  const { records } = await ann.load(saveWith({ red: [3], actions: ['roll 6 1'] }));
  const later = [
    { type: 'act', action: 'launch 2', by: 'person' },
    { type: 'undo', keep: 1 },
    { type: 'act', action: 'move 1 1', by: 'bot' },
    { type: 'act', action: 'roll 1 2', by: 'person' },
  ].map((change, index) => ({ ...change, seq: records.length + index, at: 0 }));
  expect(authorsOf(aeroplane, [...records, ...later])).toEqual([null, null, ann.player]);
});

test('a table set up for practice gives no result, stays practice in a rematch, and cannot be ranked', async () => {
  const ann = await (await openRoom()).device();
  const seats = [HUMAN, BOT, EMPTY, EMPTY];
  const tab = await ann.setUp(seats, { practice: true, setup: { planes: 1, rules: { playOn: false } } });
  await finish(tab);
  expect((await careerOf(ann)).games).toBe(0);
  await tab.must({ type: 'restart', successor: null });
  expect((await ann.watch((await tab.settle()).successor)).table.practice).toEqual(['chosen']);
  expect(await ann.refusal('POST', '/tables', { game: 'aeroplane', seats, practice: true, ranked: true })).toBe(
    'not-rankable',
  );
});
