import { seededRandom } from '../../src/basics/random.ts';
import { aeroplane } from '../../src/games/aeroplane/game.ts';
import { findGame } from '../../src/games/registry.ts';
import { seatsInPlay } from '../../src/protocol/places.ts';
import { awaitsPlayOn } from '../../src/protocol/table-queries.ts';

export const WELCOME = 75;

export const walletOf = (device) => device.api('GET', `/players/${device.player}/wallet`);
export const careerOf = (device) => device.api('GET', `/players/${device.player}/career?game=aeroplane`);

/** Plays the people's seats, given by their tabs in seat order, until the game is over or asks whether to play on. */
export const finish = (...tabs) => playUntil(tabs, () => false);

/** The same, but it also stops at a state that `isReached`. */
export async function playUntil(tabs, isReached) {
  const random = seededRandom(0);
  const watcher = tabs.find(Boolean);
  const isDone = () =>
    watcher.state.awaiting === 'over' || awaitsPlayOn(aeroplane, watcher.table) || isReached(watcher.state);
  for (await watcher.settle(); !isDone(); await watcher.settle()) {
    const { state, seq: after } = watcher.table.play;
    await tabs[state.turn]?.send({
      type: 'act',
      after,
      intent: await aeroplane.choose(state, 'rookie', random, false),
    });
    // Lets the bots' timers fire.
    await new Promise(setImmediate);
  }
  return watcher.state.ranking;
}

/** Plays until every seat has had a turn, so that the game counts. */
export async function getUnderWay(...tabs) {
  const [watcher] = tabs;
  const game = findGame(watcher.table.game);
  const random = seededRandom(0);
  const hasPlayed = (seat) => Object.keys(watcher.table.play.actionsBy[seat]).length > 0;
  for (await watcher.settle(); !seatsInPlay(watcher.table).every(hasPlayed); await watcher.settle()) {
    const seat = game.toAct(watcher.state);
    const tab = watcher.table.seats[seat].kind === 'human' ? (tabs[seat] ?? watcher) : null;
    await tab?.send(watcher.intent(await game.choose(watcher.state, 'rookie', random, false)));
    await new Promise(setImmediate);
  }
  for (const tab of tabs) await tab.settle();
}

/** A game of one person against bots, under way. */
export async function soloUnderWay(device, seats, options) {
  const tab = await device.setUp(seats, options);
  await getUnderWay(tab);
  return tab;
}
