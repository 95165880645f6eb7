// A boardgame.io server on our rules, as cheap as it can be made: in memory, with no undo and no credentials.
import { Server as NetServer } from 'node:net';
import { seededRandom } from '../../dist/basics/random.js';
import { aeroplane } from '../../dist/games/aeroplane/game.js';
import { requirePeer } from '../support.ts';

const { Server } = requirePeer('boardgame.io/server');
const { ActivePlayers, INVALID_MOVE } = requirePeer('boardgame.io/core');
const { original } = requirePeer('immer');

const random = seededRandom(1);
const game = {
  name: 'aeroplane',
  disableUndo: true,
  setup: () =>
    structuredClone(aeroplane.begin(aeroplane.open({ rules: {}, first: 'red', planes: 4 }, [0, 1, 2, 3], random))),
  turn: { activePlayers: ActivePlayers.ALL },
  moves: {
    act({ G, playerID }, intent) {
      const state = original(G);
      const resolved = Number(playerID) === state.turn && aeroplane.resolve(state, intent, random);
      return resolved?.ok ? aeroplane.apply(state, resolved.value.action).state : INVALID_MOVE;
    },
  },
};

// Its `run` takes only a port, and would listen on every address.
const { listen } = NetServer.prototype;
NetServer.prototype.listen = function onLoopback(_port, ready) {
  return listen.call(this, 0, '127.0.0.1', ready);
};
const { appServer } = await Server({ games: [game], origins: [] }).run(0);
console.log(`127.0.0.1:${appServer.address().port}`);
