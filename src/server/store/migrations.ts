import { type ColumnDefinitionBuilder, sql } from 'kysely';
import { makeId } from '../secrets.ts';
import { StartupError } from '../startup-error.ts';
import type { Queries } from './schema.ts';

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();
const key = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.primaryKey().notNull();
const unique = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.unique().notNull();
const childOf =
  (parent: string) =>
  (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder =>
    column.notNull().references(`${parent}.id`).onDelete('cascade');

async function createTables(db: Queries): Promise<void> {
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
    db.insertInto('room').values({ id: makeId(), schema_version: 0 }),
  ];
  for (const statement of statements) await statement.execute();
}

async function addRewards({ schema }: Queries): Promise<void> {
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

/** Entry n leads from version n to n + 1. Once released, an entry never changes: add another, and a fixture. */
const MIGRATIONS: readonly ((db: Queries) => Promise<void>)[] = [createTables, addRewards];

export const SCHEMA_VERSION = MIGRATIONS.length;

/** The version of a database with these tables, which is 0 for a new one. One that we cannot use is refused. */
export async function checkVersion(
  db: Queries,
  tables: readonly { name: string }[],
  name: string,
  remedy: string,
): Promise<number> {
  if (tables.length === 0) return 0;
  if (!tables.some((table) => table.name === 'room'))
    throw new StartupError(`${name} is not a Layover database; ${remedy}`);
  const { schema_version: version } = await db.selectFrom('room').select('schema_version').executeTakeFirstOrThrow();
  if (version <= SCHEMA_VERSION) return version;
  throw new StartupError(
    `${name} comes from a newer release (schema ${version}, and this one knows ${SCHEMA_VERSION}); update Layover. It was left untouched`,
  );
}

/** Run it in one transaction, which Kysely's own migrator does not use on SQLite, so a crash leaves the old version whole. */
export async function migrate(transaction: Queries, from: number): Promise<void> {
  for (const migration of MIGRATIONS.slice(from)) await migration(transaction);
  await transaction.updateTable('room').set({ schema_version: SCHEMA_VERSION }).execute();
}
