import { type ColumnDefinitionBuilder, sql } from 'kysely';
import type { Ids } from '../../ids.ts';
import type { Queries } from '../schema.ts';

export const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();
const key = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.primaryKey().notNull();
const unique = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.unique().notNull();
export const childOf =
  (parent: string) =>
  (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder =>
    column.notNull().references(`${parent}.id`).onDelete('cascade');

export async function createTables(db: Queries, ids: Ids): Promise<void> {
  const { schema } = db;
  const statements = [
    schema.createTable('room').addColumn('id', 'text', key).addColumn('schema_version', 'integer', required),
    schema
      .createTable('devices')
      .addColumn('id', 'text', key)
      .addColumn('token_hash', 'text', unique)
      .addColumn('created_at', 'bigint', required),
    schema
      .createTable('players')
      .addColumn('id', 'text', key)
      .addColumn('name', 'text', required)
      .addColumn('name_key', 'text', required)
      .addColumn('recovery_hash', 'text', (column) => column.unique())
      .addColumn('created_at', 'bigint', required),
    schema.createIndex('players_by_name').on('players').column('name_key'),
    schema
      .createTable('holdings')
      .addColumn('device_id', 'text', childOf('devices'))
      .addColumn('player_id', 'text', childOf('players'))
      .addColumn('chosen_at', 'bigint', required)
      .addPrimaryKeyConstraint('holdings_key', ['device_id', 'player_id']),
    schema
      .createTable('claims')
      .addColumn('code', 'text', key)
      .addColumn('device_id', 'text', childOf('devices'))
      .addColumn('player_id', 'text', childOf('players'))
      .addColumn('created_at', 'bigint', required),
    schema
      .createTable('tables')
      .addColumn('id', 'text', key)
      .addColumn('code', 'text', unique)
      .addColumn('created_at', 'bigint', required),
    schema
      .createTable('records')
      .addColumn('table_id', 'text', childOf('tables'))
      .addColumn('seq', 'integer', required)
      .addColumn('at', 'bigint', required)
      .addColumn('body', 'text', required)
      .addPrimaryKeyConstraint('records_key', ['table_id', 'seq']),
    schema
      .createTable('members')
      .addColumn('table_id', 'text', childOf('tables'))
      .addColumn('player_id', 'text', childOf('players'))
      .addColumn('kept', 'integer', required)
      .addColumn('title', 'text', required)
      .addColumn('played_at', 'bigint', required)
      .addPrimaryKeyConstraint('members_key', ['table_id', 'player_id']),
    schema.createIndex('members_by_player').on('members').columns(['player_id', 'kept', 'played_at']),
  ];
  for (const statement of statements) await statement.execute();
  await sql`insert into room (id, schema_version) values (${ids.id()}, 0)`.execute(db);
}

export async function addRewards({ schema }: Queries): Promise<void> {
  const statements = [
    schema.alterTable('players').addColumn('livery', 'text'),
    schema.alterTable('players').addColumn('board', 'text'),
    schema
      .createTable('ledger')
      .addColumn('player_id', 'text', childOf('players'))
      .addColumn('number', 'integer', required)
      .addColumn('key', 'text', required)
      .addColumn('reason', 'text', required)
      .addColumn('subject', 'text', required)
      .addColumn('amount', 'integer', required)
      .addColumn('balance', 'integer', required)
      .addColumn('at', 'bigint', required)
      .addPrimaryKeyConstraint('ledger_key', ['player_id', 'number'])
      .addUniqueConstraint('ledger_once', ['player_id', 'key'])
      .addCheckConstraint('ledger_solvent', sql`balance >= 0`),
    schema
      .createTable('inventory')
      .addColumn('player_id', 'text', childOf('players'))
      .addColumn('item', 'text', required)
      .addColumn('count', 'integer', required)
      .addPrimaryKeyConstraint('inventory_key', ['player_id', 'item'])
      .addCheckConstraint('inventory_real', sql`count >= 0`),
    schema
      .createTable('results')
      .addColumn('table_id', 'text', required)
      .addColumn('player_id', 'text', childOf('players'))
      .addColumn('game', 'text', required)
      .addColumn('place', 'integer', required)
      .addColumn('seats', 'integer', required)
      .addColumn('forfeit', 'integer', required)
      .addColumn('coins', 'integer', required)
      .addColumn('rating', 'integer')
      .addColumn('change', 'integer')
      .addColumn('at', 'bigint', required)
      .addPrimaryKeyConstraint('results_key', ['table_id', 'player_id']),
    schema.createIndex('results_by_player').on('results').columns(['player_id', 'game', 'at']),
    schema.createIndex('results_by_time').on('results').columns(['game', 'at']),
    schema
      .createTable('ratings')
      .addColumn('game', 'text', required)
      .addColumn('player_id', 'text', childOf('players'))
      .addColumn('mu', 'double precision', required)
      .addColumn('sigma', 'double precision', required)
      .addColumn('rating', 'integer', required)
      .addColumn('games', 'integer', required)
      .addColumn('wins', 'integer', required)
      .addPrimaryKeyConstraint('ratings_key', ['game', 'player_id']),
    schema.createIndex('ratings_by_rating').on('ratings').columns(['game', 'rating']),
  ];
  for (const statement of statements) await statement.execute();
}

export async function addParties({ schema }: Queries): Promise<void> {
  const statements = [
    schema
      .createTable('parties')
      .addColumn('id', 'text', key)
      .addColumn('code', 'text', unique)
      .addColumn('created_at', 'bigint', required),
    schema
      .createTable('party_records')
      .addColumn('party_id', 'text', childOf('parties'))
      .addColumn('seq', 'integer', required)
      .addColumn('at', 'bigint', required)
      .addColumn('body', 'text', required)
      .addPrimaryKeyConstraint('party_records_key', ['party_id', 'seq']),
    schema
      .createTable('party_members')
      .addColumn('party_id', 'text', childOf('parties'))
      .addColumn('player_id', 'text', childOf('players'))
      .addPrimaryKeyConstraint('party_members_key', ['player_id', 'party_id']),
  ];
  for (const statement of statements) await statement.execute();
}

export async function addCoaching({ schema }: Queries): Promise<void> {
  const statements = [
    schema
      .createTable('reviews')
      .addColumn('table_id', 'text', childOf('tables'))
      .addColumn('part', 'integer', required)
      .addColumn('fingerprint', 'text', required)
      .addColumn('body', 'text', required)
      .addPrimaryKeyConstraint('reviews_key', ['table_id', 'part']),
    schema
      .createTable('performances')
      .addColumn('player_id', 'text', childOf('players'))
      .addColumn('table_id', 'text', required)
      .addColumn('body', 'text', required)
      .addPrimaryKeyConstraint('performances_key', ['player_id', 'table_id']),
    schema
      .createTable('mistakes')
      .addColumn('player_id', 'text', childOf('players'))
      .addColumn('id', 'text', required)
      .addColumn('game', 'text', required)
      .addColumn('at', 'bigint', required)
      .addColumn('body', 'text')
      .addPrimaryKeyConstraint('mistakes_key', ['player_id', 'id']),
  ];
  for (const statement of statements) await statement.execute();
}

export async function addSummaries({ schema }: Queries): Promise<void> {
  await schema
    .createTable('summaries')
    .addColumn('table_id', 'text', (column) => childOf('tables')(column).primaryKey())
    .addColumn('seq', 'integer', required)
    .addColumn('format', 'integer', required)
    .addColumn('body', 'text', required)
    .execute();
}
