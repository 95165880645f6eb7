// Results and ratings. They stay when their table is deleted, so deleting a game does not take back a loss.
import { sql } from 'kysely';
import type { Career, GameResult, RankingRow } from '../../protocol/rewards.ts';
import type { Queries, Schema } from './schema.ts';

export interface Skill {
  readonly mu: number;
  readonly sigma: number;
}

const LISTED = 100;
const RECENT = 20;

function resultOf({ table_id, player_id, forfeit, at, ...rest }: Schema['results']): GameResult {
  return { ...rest, table: table_id, player: player_id, forfeit: forfeit === 1, at: Number(at) };
}

export async function resultsAt(db: Queries, table: string): Promise<GameResult[]> {
  return (await db.selectFrom('results').selectAll().where('table_id', '=', table).execute()).map(resultOf);
}

export async function insertResult(db: Queries, { table, player, forfeit, ...rest }: GameResult): Promise<void> {
  await db
    .insertInto('results')
    .values({ ...rest, table_id: table, player_id: player, forfeit: forfeit ? 1 : 0 })
    .execute();
}

/** Also takes it out of the player's progress and rating. `gain` is what it added to their `mu`. */
export async function deleteResult(db: Queries, result: GameResult, gain: number): Promise<void> {
  const { table, player, game, place, forfeit, change } = result;
  for (const name of ['results', 'performances'] as const)
    await db.deleteFrom(name).where('table_id', '=', table).where('player_id', '=', player).execute();
  if (change === null) return;
  await db
    .updateTable('ratings')
    .set((row) => ({
      mu: row('mu', '-', gain),
      rating: row('rating', '-', change),
      games: row('games', '-', 1),
      wins: row('wins', '-', Number(place === 1 && !forfeit)),
    }))
    .where('game', '=', game)
    .where('player_id', '=', player)
    .execute();
  await db.deleteFrom('ratings').where('games', '=', 0).execute();
}

export function skillOf(db: Queries, game: string, player: string): Promise<Skill | undefined> {
  return db
    .selectFrom('ratings')
    .select(['mu', 'sigma'])
    .where('game', '=', game)
    .where('player_id', '=', player)
    .executeTakeFirst();
}

export async function saveSkill(
  db: Queries,
  { game, player, place, forfeit, rating }: GameResult & { rating: number },
  { mu, sigma }: Skill,
): Promise<void> {
  const wins = Number(place === 1 && !forfeit);
  await db
    .insertInto('ratings')
    .values({ game, player_id: player, mu, sigma, rating, games: 1, wins })
    .onConflict((conflict) =>
      conflict.columns(['game', 'player_id']).doUpdateSet((row) => ({
        mu,
        sigma,
        rating,
        games: row('ratings.games', '+', 1),
        wins: row('ratings.wins', '+', wins),
      })),
    )
    .execute();
}

export async function bestOfAllTime(db: Queries, game: string, firstRating: number): Promise<RankingRow[]> {
  const rows = await db
    .selectFrom('ratings')
    .innerJoin('players', 'players.id', 'player_id')
    .select(['player_id as player', 'name', 'rating', 'games', 'wins'])
    .where('game', '=', game)
    .orderBy('rating', 'desc')
    .limit(LISTED)
    .execute();
  return rows.map((row) => ({ ...row, change: row.rating - firstRating }));
}

const WINS = sql<number>`cast(sum(case when place = 1 and forfeit = 0 then 1 else 0 end) as integer)`;
const GAMES = sql<number>`cast(count(*) as integer)`;

/** By the rating gained since then. */
export function bestSince(db: Queries, game: string, since: number): Promise<RankingRow[]> {
  const change = sql<number>`cast(sum(results.change) as integer)`;
  return db
    .selectFrom('results')
    .innerJoin('players', 'players.id', 'results.player_id')
    .innerJoin('ratings', (join) =>
      join.onRef('ratings.player_id', '=', 'results.player_id').onRef('ratings.game', '=', 'results.game'),
    )
    .select([
      'results.player_id as player',
      'name',
      'ratings.rating',
      GAMES.as('games'),
      WINS.as('wins'),
      change.as('change'),
    ])
    .where('results.game', '=', game)
    .where('at', '>=', since)
    .where('results.rating', 'is not', null)
    .groupBy(['results.player_id', 'name', 'ratings.rating'])
    .orderBy(change, 'desc')
    .limit(LISTED)
    .execute();
}

export async function careerOf(
  db: Queries,
  game: string,
  player: string,
): Promise<Omit<Career, 'name' | 'replayable'>> {
  const own = db.selectFrom('results').where('player_id', '=', player).where('game', '=', game);
  const totals = await own
    .select([
      GAMES.as('games'),
      WINS.as('wins'),
      sql<number>`sum(coins)`.as('coins'),
      sql<number>`avg(place)`.as('place'),
    ])
    .executeTakeFirstOrThrow();
  const ranked = await own
    .select('rating')
    .where('rating', 'is not', null)
    .orderBy('at', 'desc')
    .limit(LISTED)
    .execute();
  return {
    games: totals.games,
    wins: Number(totals.wins),
    coins: Number(totals.coins),
    meanPlace: totals.games > 0 ? Number(totals.place) : null,
    ratings: ranked.map(({ rating }) => rating as number).reverse(),
    recent: (await own.selectAll().orderBy('at', 'desc').limit(RECENT).execute()).map(resultOf),
  };
}
