// A place is given once, and the card, My games, careers and ratings all agree on it.
import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../src/basics/random.ts';
import { aeroplane } from '../../src/games/aeroplane/game.ts';
import { legalActions } from '../../src/games/aeroplane/index.ts';
import { distanceOf } from '../../src/protocol/places.ts';
import { BOT, EMPTY, HUMAN, OPEN, until } from '../support/client.ts';
import { careerOf, finish, getUnderWay, playUntil, soloUnderWay, WELCOME, walletOf } from '../support/results.ts';
import { openRoom } from '../support/room.ts';

const UNTHROTTLED = { requests: 1e6 };
const RESTART = { type: 'restart', successor: null };

const resultsOf = async (...devices) =>
  Promise.all(
    devices.map(async (device) => (await careerOf(device)).recent.map(({ place, forfeit }) => [place, forfeit])),
  );
const placesAt = ({ play }) => play.placings.map(({ seat, place }) => [seat, place]);

/** A started game with this many people, each on their own device. */
async function gather(room, people, options, others = EMPTY) {
  const devices = [];
  for (const name of ['Ann', 'Bo', 'Cy', 'Di'].slice(0, people)) devices.push(await room.device(name));
  const seats = [HUMAN, ...[1, 2, 3].map((seat) => (seat < people ? OPEN : others))];
  const tabs = [await devices[0].setUp(seats, options)];
  for (let seat = 1; seat < people; seat++) tabs.push(await devices[seat].join(tabs[0], seat));
  await tabs[0].must({ type: 'start' });
  for (const tab of tabs) await tab.settle();
  return { devices, tabs };
}

/** Plays until a person has a move to choose, and gives their seat. */
async function untilChoice(tabs) {
  const [watcher] = tabs;
  for (await watcher.settle(); watcher.state.awaiting !== 'move' || !tabs[watcher.state.turn]; await watcher.settle()) {
    await tabs[watcher.state.turn]?.send(watcher.intent('roll'));
    await new Promise(setImmediate);
  }
  return watcher.state.turn;
}

describe('in a ranked game', () => {
  test('a winner who plays on and then leaves stays the only winner', async () => {
    const { devices, tabs } = await gather(await openRoom({ limits: UNTHROTTLED }), 3, { ranked: true });
    const [first] = await finish(...tabs);
    await tabs[first].must({ type: 'play-on' });
    await tabs[first].must({ type: 'leave' });
    const order = await finish(...tabs);

    const inOrder = order.map((seat) => devices[seat]);
    expect(await resultsOf(...inOrder)).toEqual([[[1, false]], [[2, false]], [[3, false]]]);
    expect(await Promise.all(inOrder.map(async (device) => (await walletOf(device)).coins - WELCOME))).toEqual([
      60, 40, 20,
    ]);
    const [card] = (await inOrder[1].api('GET', '/my-games')).games;
    expect([card.standings, card.seats[first].name]).toEqual([order, ['Ann', 'Bo', 'Cy'][first]]);
  });

  test('an owner who restarts is last, and the other has won at once, whatever is played after that', async () => {
    const { ann, bo, red, yellow } = await (await openRoom({ limits: UNTHROTTLED })).rankedPair();
    await red.must(RESTART);
    expect(await resultsOf(ann, bo)).toEqual([[[2, true]], [[1, false]]]);
    await red.configure({ paused: false });
    await finish(red, yellow);
    expect(await resultsOf(ann, bo)).toEqual([[[2, true]], [[1, false]]]);
    expect(placesAt(red.table)).toEqual([
      [1, 1],
      [0, 2],
    ]);
  });

  test('an owner cannot restart a game that others would have to play on', async () => {
    const { tabs } = await gather(await openRoom(), 2, { ranked: true }, BOT);
    expect(await tabs[0].refusal(RESTART)).toBe('ranked');
  });

  test('whoever never moves is played for after a minute, once, and comes last', async () => {
    const room = await openRoom({ limits: UNTHROTTLED });
    const { ann, bo, red, yellow } = await room.rankedPair();
    await playUntil([red, yellow], ({ turn }) => turn === 0);
    expect(await red.refusal({ type: 'configure', changes: { paused: true } })).toBe('ranked');
    room.clock.advance(61_000);
    await finish(undefined, yellow);
    expect(await resultsOf(ann, bo)).toEqual([[[2, true]], [[1, false]]]);
  });

  test('the timer cannot be switched off in the lounge, and a game against bots has none', async () => {
    const ann = await (await openRoom()).device('Ann');
    const lounge = await ann.setUp([HUMAN, OPEN, EMPTY, EMPTY], { ranked: true });
    expect(await lounge.refusal({ type: 'configure', changes: { timer: null } })).toBe('ranked');
    await lounge.configure({ timer: 20 });
    expect((await ann.setUp([HUMAN, BOT, EMPTY, EMPTY], { ranked: true })).table.timer).toBeNull();
  });

  test('three who leave at once cost and pay nothing', async () => {
    const { devices, tabs } = await gather(await openRoom(), 4, { ranked: true });
    for (const tab of tabs.slice(1)) await tab.must({ type: 'leave' });
    expect([await resultsOf(...devices), (await walletOf(devices[0])).coins]).toEqual([[[], [], [], []], WELCOME]);
    expect((await tabs[0].settle()).practice).toEqual(['aborted']);
  });

  test('three who leave after one turn each pay the fourth only for what was flown', async () => {
    const { devices, tabs } = await gather(await openRoom(), 4, { ranked: true });
    await getUnderWay(...tabs);
    for (const tab of tabs.slice(1)) await tab.must({ type: 'leave' });
    const [{ place, coins }] = (await careerOf(devices[0])).recent;
    expect([place, coins < 5]).toEqual([1, true]);
  });

  test('it does not start without a guest who sat down, and counts for nothing if they never play', async () => {
    const room = await openRoom({ limits: UNTHROTTLED });
    const [ann, bo] = [await room.device('Ann'), await room.device('Bo')];
    const red = await ann.setUp([HUMAN, OPEN, EMPTY, EMPTY], { ranked: true });
    (await bo.join(red, 1)).socket.close();
    await until(() => red.presence.devices.length === 1);
    expect(await red.refusal({ type: 'start' })).toBe('player-away');

    // A phone that has gone to sleep still seems to be there.
    await bo.watch(red.id);
    await red.must({ type: 'start' });
    await playUntil([red], ({ turn }) => turn === 1);
    room.clock.advance(61_000);
    await finish(red);
    expect([await resultsOf(ann, bo), red.table.practice]).toEqual([[[], []], ['aborted']]);
  });

  test('quitting against three rookies costs a newcomer what finishing last does', async () => {
    const ann = await (await openRoom()).device('Ann');
    await (await soloUnderWay(ann, [HUMAN, BOT, BOT, BOT], { ranked: true })).must({ type: 'leave' });
    expect((await careerOf(ann)).recent[0].change).toBe(-320);
  });

  test('a rematch of an older game forfeits the one that was abandoned', async () => {
    const ann = await (await openRoom({ limits: UNTHROTTLED })).device('Ann');
    const older = await ann.setUp([HUMAN, BOT, EMPTY, EMPTY], { ranked: true });
    await finish(older);
    const abandoned = await soloUnderWay(ann, [HUMAN, BOT, BOT, BOT], { ranked: true });
    await older.must(RESTART);
    expect(await ann.api('GET', `/tables/${abandoned.id}/results`)).toMatchObject([{ place: 4, forfeit: true }]);
    expect(await ann.api('GET', `/tables/${older.table.successor}/results`)).toEqual([]);
    expect((await abandoned.settle()).seats[0]).toEqual(BOT);
  });

  test("so does starting one at another person's table, however many games lie between", async () => {
    const room = await openRoom();
    const [ann, bo] = [await room.device('Ann'), await room.device('Bo')];
    const abandoned = await soloUnderWay(bo, [HUMAN, BOT, BOT, BOT], { ranked: true });
    for (let count = 0; count < 35; count++) await bo.api('POST', '/tables', { game: 'pool', seats: [HUMAN, BOT] });
    const owner = await ann.setUp([HUMAN, OPEN, EMPTY, EMPTY], { ranked: true });
    await bo.join(owner, 1);
    expect(await resultsOf(bo)).toEqual([[]]);
    await owner.must({ type: 'start' });
    expect((await careerOf(bo)).recent).toMatchObject([{ table: abandoned.id, forfeit: true }]);
  });

  test('a stand-in that finishes first does not win for the guest who went away', async () => {
    const room = await openRoom({ seed: 3, limits: { ...UNTHROTTLED, graceSeconds: 0 } });
    const { ann, bo, red, yellow } = await room.rankedPair();
    yellow.socket.close();
    // Ann takes the first move on the list, which is poor play.
    for (await red.settle(); red.state.awaiting !== 'over'; await red.settle()) {
      if (red.state.turn === 0) await red.send(red.intent(legalActions(red.state)[0] ?? red.state.awaiting));
      await new Promise(setImmediate);
    }
    expect(red.state.ranking).toEqual([1, 0]);
    expect(placesAt(red.table)).toEqual([
      [0, 1],
      [1, 2],
    ]);
    expect((await bo.api('GET', '/my-games')).games[0].standings).toEqual([0, 1]);
    expect(await resultsOf(ann, bo)).toEqual([[[1, false]], [[2, true]]]);
  });

  test('forfeits take the last places in turn, and each loses points', async () => {
    const { devices, tabs } = await gather(await openRoom(), 3, { ranked: true });
    await getUnderWay(...tabs);
    await tabs[1].must({ type: 'leave' });
    await tabs[0].must({ type: 'leave' });
    expect(await resultsOf(...devices)).toEqual([[[2, true]], [[3, true]], [[1, false]]]);
    const changes = await Promise.all(devices.map(async (device) => (await careerOf(device)).recent[0].change));
    expect(changes.map(Math.sign)).toEqual([-1, -1, 1]);
  });

  test('whoever is left alone has won, may leave freely, and may ask for a rematch', async () => {
    const { ann, bo, red, yellow } = await (await openRoom()).rankedPair();
    await yellow.must({ type: 'leave' });
    await red.must({ type: 'leave' });
    expect(await resultsOf(ann, bo)).toEqual([[[1, false]], [[2, true]]]);

    const resumed = await (await openRoom()).rankedPair();
    await resumed.red.must(RESTART);
    await resumed.red.configure({ paused: false });
    await resumed.yellow.must(RESTART);
    expect(await resultsOf(resumed.bo)).toEqual([[[1, false]]]);
  });

  test('a restart on a shared device forfeits the owner, or else someone who is still playing', async () => {
    const laptop = await (await openRoom()).device('Ann');
    const tab = await soloUnderWay(laptop, [{ kind: 'human', name: 'Bo' }, HUMAN, BOT, EMPTY], { ranked: true });
    await tab.must(RESTART);
    expect(placesAt(tab.table)).toEqual([[1, 3]]);
    await tab.configure({ paused: false });
    await tab.must(RESTART);
    expect(placesAt(tab.table)).toEqual([
      [2, 1],
      [0, 2],
      [1, 3],
    ]);
  });

  test('a new game between two people leaves their unfinished one alone', async () => {
    const { ann, bo } = await (await openRoom()).rankedPair();
    const next = await ann.setUp([HUMAN, OPEN, EMPTY, EMPTY], { ranked: true });
    await bo.join(next, 1);
    await next.must({ type: 'start' });
    expect(await resultsOf(ann, bo)).toEqual([[], []]);
  });

  test('two people on one device who both give up win nothing', async () => {
    const laptop = await (await openRoom()).device();
    const seats = ['Ann', 'Bo'].map((name) => ({ kind: 'human', name }));
    await (await soloUnderWay(laptop, [...seats, EMPTY, EMPTY], { ranked: true })).must({ type: 'leave' });
    const { rows } = await laptop.api('GET', '/ranking?game=aeroplane');
    expect(rows.map(({ wins, change }) => [wins, Math.sign(change)])).toEqual([
      [0, -1],
      [0, -1],
    ]);
  });
});

describe('in a casual game', () => {
  test('a hint costs only the one who asked', async () => {
    const room = await openRoom({ limits: UNTHROTTLED });
    const { devices, tabs } = await gather(room, 2, { setup: { planes: 1 } });
    const asker = await untilChoice(tabs);
    const other = devices[1 - asker];
    await devices[asker].api('POST', `/tables/${tabs[0].id}/hint`, { after: tabs[0].table.play.seq });
    expect((await tabs[0].settle()).practice).toEqual([]);

    const place = (await finish(...tabs)).indexOf(1 - asker) + 1;
    expect(await resultsOf(devices[asker], other)).toEqual([[], [[place, false]]]);
    expect((await walletOf(other)).coins).toBe(WELCOME + (place === 1 ? 10 : 5));
    expect((await walletOf(devices[asker])).coins).toBe(WELCOME);
  });

  test('a hint makes it practice when nobody else is playing for a result', async () => {
    const ann = await (await openRoom()).device();
    const tab = await ann.setUp([HUMAN, BOT, EMPTY, EMPTY]);
    await untilChoice([tab]);
    await tab.must({ type: 'hint', after: tab.table.play.seq });
    expect(tab.table.practice).toEqual(['hinted']);
  });

  test('undo gives back a prop once its effect is taken back, and never one that was lent', async () => {
    const ann = await (await openRoom()).device();
    await ann.api('POST', `/players/${ann.player}/purchases`, { item: 'loaded-die', key: 'a' });
    const tab = await ann.setUp([HUMAN, HUMAN, EMPTY, EMPTY], { setup: { rules: { props: true } } });
    const itemsAfterUndo = async () => {
      await tab.must({ type: 'undo', after: tab.table.play.seq });
      return (await walletOf(ann)).items;
    };
    await tab.play('prop loaded-die 6', 'roll');
    expect([await itemsAfterUndo(), await itemsAfterUndo()]).toEqual([{}, { 'loaded-die': 1 }]);
    await tab.play('prop loaded-die 6');
    expect(await itemsAfterUndo()).toEqual({ 'loaded-die': 1 });
  });

  test('a prop that helped to earn a result stays spent', async () => {
    const ann = await (await openRoom({ limits: { requests: 1e6, tableChanges: 1e6 } })).device();
    await ann.api('POST', `/players/${ann.player}/purchases`, { item: 'parachute', key: 'a' });
    const tab = await ann.setUp([HUMAN, HUMAN, EMPTY, EMPTY], { setup: { planes: 1, rules: { props: true } } });
    await tab.play('prop parachute');
    await finish(tab, tab);
    expect(await tab.refusal({ type: 'undo', after: tab.table.play.seq })).toBe('no-undo');
    expect([(await walletOf(ann)).items, (await careerOf(ann)).games]).toEqual([{}, 1]);
  });

  test('a finished game stays finished, and a copy of it can be played on', async () => {
    const ann = await (await openRoom({ dice: seededRandom(4), limits: UNTHROTTLED })).device();
    const tab = await ann.setUp([HUMAN, BOT, EMPTY, EMPTY], { setup: { planes: 1 } });
    await finish(tab);
    const [table, career] = [tab.table, await careerOf(ann)];
    expect(await tab.refusal({ type: 'undo', after: table.play.seq })).toBe('no-undo');

    const copy = await ann.watch((await ann.api('POST', `/tables/${tab.id}/fork`, {})).id);
    await copy.must({ type: 'undo', after: copy.table.play.seq });
    expect([copy.state.ranking, placesAt(copy.table)]).toEqual([[], []]);
    await finish(copy);
    expect([await tab.settle(), await careerOf(ann), career.games]).toEqual([table, career, 1]);
  });

  test('the win stays with the leader whose seat the owner takes just before the end', async () => {
    const room = await openRoom({ seed: 3, limits: UNTHROTTLED });
    const { ann, bo, red, yellow } = await room.pair({ setup: { planes: 1 } });
    await playUntil([red, yellow], (state) => aeroplane.progress(state, 1) > 0.94);
    const second = await ann.api('POST', '/players', { name: 'Ann again', another: true });
    await red.must({ type: 'set-seat', seat: 1, to: OPEN });
    await red.must({ type: 'sit', seat: 1, player: second.id });
    expect(await red.refusal({ type: 'undo', after: red.table.play.seq })).toBeDefined();
    expect(await finish(red, red)).toEqual([1, 0]);
    expect(await resultsOf(ann, bo)).toEqual([[[2, false]], [[1, false]]]);
    expect((await ann.api('GET', `/players/${second.id}/career?game=aeroplane`)).games).toBe(0);
  });

  test('nor does it go to an owner who removes the leader', async () => {
    const room = await openRoom({ seed: 3, limits: UNTHROTTLED });
    const { ann, bo, red, yellow } = await room.pair({ setup: { planes: 1 } });
    await playUntil([red, yellow], (state) => aeroplane.progress(state, 1) > 0.94);
    const second = await ann.api('POST', '/players', { name: 'Ann again', another: true });
    await red.configure({ paused: true });
    await red.must({ type: 'remove', player: bo.player });
    await red.must({ type: 'set-seat', seat: 1, to: OPEN });
    await red.must({ type: 'sit', seat: 1, player: second.id });
    await red.configure({ paused: false });
    expect(await finish(red, red)).toEqual([1, 0]);
    expect(await resultsOf(ann, bo)).toEqual([[[2, false]], [[1, false]]]);
  });

  test('someone who never launched has flown nothing, however few planes they had', async () => {
    const ann = await (await openRoom()).device();
    const { table } = await ann.setUp([HUMAN, HUMAN, EMPTY, EMPTY], { setup: { planes: 1 } });
    expect(distanceOf(aeroplane, table.play, 0)).toBe(0);
  });

  test('deleting a game, or chat after it, leaves its date and order as they were for the others', async () => {
    const room = await openRoom({ limits: UNTHROTTLED });
    const { ann, bo, red, yellow } = await room.pair({ setup: { planes: 1 } });
    await finish(red, yellow);
    room.clock.advance(60_000);
    await ann.setUp([HUMAN, BOT, EMPTY, EMPTY]);
    const dates = async () => (await ann.api('GET', '/my-games')).games.map(({ id, playedAt }) => [id, playedAt]);
    const before = await dates();
    room.clock.advance(86_400_000);
    await yellow.must({ type: 'say', text: 'good game' });
    await bo.api('DELETE', `/my-games/${red.id}`);
    expect(await dates()).toEqual(before);
  });

  test('removing one of two who share a phone leaves the other playing, here and at the rematch', async () => {
    const room = await openRoom();
    const [ann, phone] = [await room.device('Ann'), await room.device('Bo')];
    const named = async (name) => (await phone.api('POST', '/players', { name, another: true })).id;
    const red = await ann.setUp([HUMAN, OPEN, OPEN, EMPTY]);
    const [shared, cy] = [await phone.join(red, 1), await named('Cy')];
    await shared.must({ type: 'sit', seat: 2, player: cy });
    await red.must({ type: 'remove', player: cy });
    for (const player of [cy, await named('Cy again')])
      expect(await shared.refusal({ type: 'sit', seat: 2, player })).toBe('removed');
    await red.must({ type: 'start' });
    await getUnderWay(red, await phone.watch(red.id));
    await red.must(RESTART);
    expect([shared.troubles, (await phone.watch(red.table.successor)).table.seats[1].name]).toEqual([[], 'Bo']);
  });

  test.each([
    ['too few planes for a ranked game', { ranked: true, setup: { planes: 1 } }, 'Cy'],
    ['one profile in two ranked seats', { ranked: true }, undefined],
    ['a name that is too long', {}, 'x'.repeat(21)],
  ])('a set-up refused for %s leaves no profile behind', async (_, options, third) => {
    const ann = await (await openRoom()).device('Ann');
    const seats = [HUMAN, { kind: 'human', name: 'Bo' }, { kind: 'human', name: third }, EMPTY];
    expect(await ann.refusal('POST', '/tables', { game: 'aeroplane', seats, ...options })).toBeDefined();
    expect((await ann.api('GET', '/me')).players.map(({ name }) => name)).toEqual(['Ann']);
  });
});
