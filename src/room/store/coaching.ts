// Reviews, and what is kept from them for each player. That stays when a table is deleted, as results do.
import type { Review } from '../../games/game.ts';
import type { OwnMistake, OwnMistakes, Performance } from '../../protocol/coaching.ts';
import { findLog } from './logs.ts';
import type { Queries, Schema } from './schema.ts';

const GAMES_IN_TREND = 20;
const MISTAKES_AT_ONCE = 20;

export type PartKey = Omit<Schema['reviews'], 'body'>;

export async function findReviewPart(db: Queries, { table_id, part, fingerprint }: PartKey): Promise<Review | null> {
  const row = await db
    .selectFrom('reviews')
    .select('body')
    .where((row) => row.and({ table_id, part, fingerprint }))
    .executeTakeFirst();
  return row ? (JSON.parse(row.body) as Review) : null;
}

/** Replaces a part that was made from other actions. Does nothing if the table has been deleted meanwhile. */
export async function saveReviewPart(db: Queries, key: PartKey, review: Review): Promise<void> {
  if (!(await findLog(db, 'id', key.table_id))) return;
  const body = JSON.stringify(review);
  await db
    .insertInto('reviews')
    .values({ ...key, body })
    .onConflict((conflict) =>
      conflict.columns(['table_id', 'part']).doUpdateSet({ fingerprint: key.fingerprint, body }),
    )
    .execute();
}

export async function addPerformance(
  db: Queries,
  player: string,
  table: string,
  performance: Performance,
): Promise<void> {
  await db
    .insertInto('performances')
    .values({ player_id: player, table_id: table, body: JSON.stringify(performance) })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** A player's latest results that were not forfeits, newest first. `performance` is null until the game is reviewed. */
export async function latestPerformances(
  db: Queries,
  player: string,
  game: string,
): Promise<{ table: string; at: number; performance: Performance | null }[]> {
  const rows = await db
    .selectFrom('results')
    .leftJoin('performances', (join) =>
      join
        .onRef('performances.player_id', '=', 'results.player_id')
        .onRef('performances.table_id', '=', 'results.table_id'),
    )
    .select(['results.table_id as table', 'at', 'body'])
    .where('results.player_id', '=', player)
    .where('game', '=', game)
    .where('forfeit', '=', 0)
    .orderBy('at', 'desc')
    .limit(GAMES_IN_TREND)
    .execute();
  return rows.map(({ table, at, body }) => ({ table, at: Number(at), performance: body ? JSON.parse(body) : null }));
}

export async function addMistake(
  db: Queries,
  player: string,
  game: string,
  at: number,
  mistake: OwnMistake,
): Promise<void> {
  await db
    .insertInto('mistakes')
    .values({ player_id: player, id: mistake.id, game, at, body: JSON.stringify(mistake) })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function unsolvedMistakes(db: Queries, player: string, game: string): Promise<OwnMistakes> {
  const unsolved = db
    .selectFrom('mistakes')
    .where('player_id', '=', player)
    .where('game', '=', game)
    .where('body', 'is not', null);
  const rows = await unsolved.select('body').orderBy('at', 'desc').orderBy('id').limit(MISTAKES_AT_ONCE).execute();
  const { count } = await unsolved.select(({ fn }) => fn.countAll().as('count')).executeTakeFirstOrThrow();
  return { mistakes: rows.map(({ body }) => JSON.parse(body as string)), unsolved: Number(count) };
}

export async function markSolved(db: Queries, player: string, mistake: string): Promise<void> {
  await db
    .updateTable('mistakes')
    .set({ body: null })
    .where('player_id', '=', player)
    .where('id', '=', mistake)
    .execute();
}
