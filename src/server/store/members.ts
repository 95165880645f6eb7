// Who may watch each table, and whose My games it is in.
import type { Queries } from './schema.ts';

export type Membership = 'player' | 'watcher' | null;

export async function membershipOf(db: Queries, table: string, players: readonly string[]): Promise<Membership> {
  const rows = await db
    .selectFrom('members')
    .select('kept')
    .where('table_id', '=', table)
    .where('player_id', 'in', players)
    .execute();
  if (rows.length === 0) return null;
  return rows.some(({ kept }) => kept === 1) ? 'player' : 'watcher';
}

export async function isMemberAnywhere(db: Queries, player: string): Promise<boolean> {
  return (await db.selectFrom('members').select('kept').where('player_id', '=', player).limit(1).execute()).length > 0;
}

/** A watcher who takes a seat becomes a player, and nobody goes the other way. */
export async function addMembers(
  db: Queries,
  table: string,
  players: readonly string[],
  as: NonNullable<Membership>,
  now: number,
): Promise<void> {
  if (players.length === 0) return;
  const kept = as === 'player' ? 1 : 0;
  await db
    .insertInto('members')
    .values(players.map((player) => ({ table_id: table, player_id: player, kept, title: '', played_at: now })))
    .onConflict((conflict) => {
      const target = conflict.columns(['table_id', 'player_id']);
      return kept ? target.doUpdateSet({ kept }) : target.doNothing();
    })
    .execute();
}

export async function dropMembers(db: Queries, table: string, players: readonly string[]): Promise<void> {
  await db.deleteFrom('members').where('table_id', '=', table).where('player_id', 'in', players).execute();
}

export async function membersOf(db: Queries, table: string): Promise<{ player: string; kept: boolean }[]> {
  const rows = await db.selectFrom('members').select(['player_id', 'kept']).where('table_id', '=', table).execute();
  return rows.map((row) => ({ player: row.player_id, kept: row.kept === 1 }));
}

export async function markPlayed(db: Queries, table: string, now: number): Promise<void> {
  await db.updateTable('members').set({ played_at: now }).where('table_id', '=', table).execute();
}

export async function setTitle(db: Queries, table: string, players: readonly string[], title: string): Promise<void> {
  await db
    .updateTable('members')
    .set({ title })
    .where('table_id', '=', table)
    .where('player_id', 'in', players)
    .execute();
}

/** The tables that any of these players keep, last played first. */
export function keptTables(
  db: Queries,
  players: readonly string[],
  offset: number,
  limit: number,
): Promise<{ id: string; title: string }[]> {
  return db
    .selectFrom('members')
    .select(({ fn }) => ['table_id as id', fn.max('title').as('title')])
    .where('player_id', 'in', players)
    .where('kept', '=', 1)
    .groupBy('table_id')
    .orderBy(({ fn }) => fn.max('played_at'), 'desc')
    .orderBy('table_id')
    .offset(offset)
    .limit(limit)
    .execute();
}
