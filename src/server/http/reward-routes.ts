import type { FastifyInstance } from 'fastify';
import { LEVELS } from '../../games/game.ts';
import { IdSchema, PageSchema } from '../../protocol/api.ts';
import { type Career, PurchaseSchema, type Ranking, RankingSchema, WearSchema } from '../../protocol/rewards.ts';
import { botSkill, NEWCOMER, shownRating } from '../rewards/ratings.ts';
import { buy, WARES, walletOf, wear } from '../rewards/shop.ts';
import type { Room } from '../room.ts';
import { findPlayer } from '../store/players.ts';
import { bestOfAllTime, bestSince, careerOf, resultsAt } from '../store/results.ts';
import { ledgerOf } from '../store/wallets.ts';
import { admitToWatch } from '../tables/door.ts';
import { ownPlayer } from './player-routes.ts';
import { must, parse, Refused } from './replies.ts';
import { gameNamed } from './table-routes.ts';

/** Monday's midnight, by the server's clock. */
function startOfWeek(): number {
  const today = new Date();
  return new Date(today.getFullYear(), today.getMonth(), today.getDate() - ((today.getDay() + 6) % 7)).getTime();
}

export function rewardRoutes(app: FastifyInstance, room: Room): void {
  const { database } = room;

  app.get('/shop', async () => WARES);

  app.get('/players/:id/wallet', async (request) => {
    const player = ownPlayer(request);
    return database.write((db) => walletOf(db, player, Date.now()));
  });

  app.get('/players/:id/ledger', async (request) => {
    const { offset, limit } = parse(PageSchema, request.query);
    return ledgerOf(database.read, ownPlayer(request), offset, limit);
  });

  app.post('/players/:id/purchases', async (request) => {
    const [player, { item, key }] = [ownPlayer(request), parse(PurchaseSchema, request.body)];
    return must(await database.write((db) => buy(db, player, item, key, Date.now())));
  });

  app.post('/players/:id/looks', async (request) => {
    const [player, { slot, item }] = [ownPlayer(request), parse(WearSchema, request.body)];
    return must(await database.write((db) => wear(db, player, slot, item)));
  });

  app.get('/ranking', async ({ query }): Promise<Ranking> => {
    const { game, period } = parse(RankingSchema, query);
    const ratings = LEVELS.map((level) => [level, shownRating(botSkill(gameNamed(game), level))]);
    const rows =
      period === 'week'
        ? bestSince(database.read, game, startOfWeek())
        : bestOfAllTime(database.read, game, shownRating(NEWCOMER));
    const bots = Object.fromEntries(ratings) as Ranking['bots'];
    return { rows: await rows, bots };
  });

  app.get('/players/:id/career', async ({ params, query }): Promise<Career> => {
    const player = await findPlayer(database.read, 'id', parse(IdSchema, params).id);
    if (!player) throw new Refused('not-found');
    return { name: player.name, ...(await careerOf(database.read, parse(RankingSchema, query).game, player.id)) };
  });

  app.get('/tables/:id/results', async ({ device, params }) => {
    const { table } = must(await admitToWatch(room, device, parse(IdSchema, params).id));
    return resultsAt(database.read, table.id);
  });
}
