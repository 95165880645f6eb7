import { sql } from 'kysely';
import type { Ids } from '../../ids.ts';
import type { Queries } from '../schema.ts';
import { addColumns, childOf, create, INTEGER, KEY, TEXT, TIME, UNIQUE } from './sql-tables.ts';

const REAL = 'double precision not null';
const OF_PLAYER = { player_id: childOf('players') };
const OF_DEVICE = { device_id: childOf('devices') };
const OF_TABLE = { table_id: childOf('tables') };
const OF_PARTY = { party_id: childOf('parties') };
const LOG = { id: KEY, code: UNIQUE, created_at: TIME };
const RECORD = { seq: INTEGER, at: TIME, body: TEXT };

export async function createTables(db: Queries, ids: Ids): Promise<void> {
  const members = { ...OF_TABLE, ...OF_PLAYER, kept: INTEGER, title: TEXT, played_at: TIME };
  const statements = [
    create(db, 'room', { id: KEY, schema_version: INTEGER }),
    create(db, 'devices', { id: KEY, token_hash: UNIQUE, created_at: TIME }),
    create(db, 'players', { id: KEY, name: TEXT, name_key: TEXT, recovery_hash: 'text unique', created_at: TIME }),
    db.schema.createIndex('players_by_name').on('players').column('name_key'),
    create(db, 'holdings', { ...OF_DEVICE, ...OF_PLAYER, chosen_at: TIME }, 'device_id', 'player_id'),
    create(db, 'claims', { code: KEY, ...OF_DEVICE, ...OF_PLAYER, created_at: TIME }),
    create(db, 'tables', LOG),
    create(db, 'records', { ...OF_TABLE, ...RECORD }, 'table_id', 'seq'),
    create(db, 'members', members, 'table_id', 'player_id'),
    db.schema.createIndex('members_by_player').on('members').columns(['player_id', 'kept', 'played_at']),
  ];
  for (const statement of statements) await statement.execute();
  await sql`insert into room (id, schema_version) values (${ids.id()}, 0)`.execute(db);
}

export async function addRewards(db: Queries): Promise<void> {
  await addColumns(db, 'players', { livery: 'text', board: 'text' });
  const entry = { number: INTEGER, key: TEXT, reason: TEXT, subject: TEXT, amount: INTEGER, balance: INTEGER };
  const placing = { game: TEXT, place: INTEGER, seats: INTEGER, forfeit: INTEGER };
  const reward = { coins: INTEGER, rating: 'integer', change: 'integer' };
  const skill = { mu: REAL, sigma: REAL, rating: INTEGER, games: INTEGER, wins: INTEGER };
  const statements = [
    create(db, 'ledger', { ...OF_PLAYER, ...entry, at: TIME }, 'player_id', 'number')
      .addUniqueConstraint('ledger_once', ['player_id', 'key'])
      .addCheckConstraint('ledger_solvent', sql`balance >= 0`),
    create(db, 'inventory', { ...OF_PLAYER, item: TEXT, count: INTEGER }, 'player_id', 'item').addCheckConstraint(
      'inventory_real',
      sql`count >= 0`,
    ),
    create(db, 'results', { table_id: TEXT, ...OF_PLAYER, ...placing, ...reward, at: TIME }, 'table_id', 'player_id'),
    db.schema.createIndex('results_by_player').on('results').columns(['player_id', 'game', 'at']),
    db.schema.createIndex('results_by_time').on('results').columns(['game', 'at']),
    create(db, 'ratings', { game: TEXT, ...OF_PLAYER, ...skill }, 'game', 'player_id'),
    db.schema.createIndex('ratings_by_rating').on('ratings').columns(['game', 'rating']),
  ];
  for (const statement of statements) await statement.execute();
}

export async function addParties(db: Queries): Promise<void> {
  await create(db, 'parties', LOG).execute();
  await create(db, 'party_records', { ...OF_PARTY, ...RECORD }, 'party_id', 'seq').execute();
  await create(db, 'party_members', { ...OF_PARTY, ...OF_PLAYER }, 'player_id', 'party_id').execute();
}

export async function addCoaching(db: Queries): Promise<void> {
  const statements = [
    create(db, 'reviews', { ...OF_TABLE, part: INTEGER, fingerprint: TEXT, body: TEXT }, 'table_id', 'part'),
    create(db, 'performances', { ...OF_PLAYER, table_id: TEXT, body: TEXT }, 'player_id', 'table_id'),
    create(db, 'mistakes', { ...OF_PLAYER, id: TEXT, game: TEXT, at: TIME, body: 'text' }, 'player_id', 'id'),
  ];
  for (const statement of statements) await statement.execute();
}

export async function addSummaries(db: Queries): Promise<void> {
  const columns = { table_id: childOf('tables', KEY), seq: INTEGER, format: INTEGER, body: TEXT };
  await create(db, 'summaries', columns).execute();
}
