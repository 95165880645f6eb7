import { Socket } from 'node:net';
import { Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import { reasonOf } from '../../basics/system-errors.ts';
import { withoutSecrets } from '../addresses.ts';
import { StartupError } from '../startup-error.ts';
import { checkVersion, migrate, SCHEMA_VERSION } from './migrations.ts';
import type { Queries, Schema } from './schema.ts';

/** A database that has gone quiet must not hold a table's queue for ever, nor a frozen process the database's locks. */
const PATIENCE = {
  connectionTimeoutMillis: 5000,
  idleTimeoutMillis: 8000,
  idle_in_transaction_session_timeout: 10_000,
};
const SILENCE_MS = 10_000;
/** Any number will do, so long as every process uses the same. */
const MIGRATION_LOCK = 4747;

/** The driver's own time-out would fail the query, and then hand the dead connection to the next one. */
function impatientSocket(): Socket {
  const socket = new Socket();
  return socket.setTimeout(SILENCE_MS, () => socket.destroy(new Error('the database did not answer')));
}

/** The processes that have asked the database anything in the last few seconds, by the names that they connect under. */
export async function livingProcesses(db: Queries): Promise<string[]> {
  const { rows } = await sql<{ name: string }>`select distinct application_name as name from pg_stat_activity
    where datname = current_database() and state_change > now() - interval '4 seconds'`.execute(db);
  return rows.map(({ name }) => name);
}

export async function openPostgres(url: URL, processName: string): Promise<Queries> {
  const pool = new pg.Pool({
    ...PATIENCE,
    connectionString: url.href,
    application_name: processName,
    stream: impatientSocket,
  });
  // A lost connection fails the query that was using it, and that is reported. Unheard, it would end the process.
  pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
  const queries = new Kysely<Schema>({ dialect: new PostgresDialect({ pool }) });
  try {
    await queries.transaction().execute(async (transaction) => {
      // Processes that start together take turns.
      await sql`select pg_advisory_xact_lock(${MIGRATION_LOCK})`.execute(transaction);
      const tables = await sql<{
        name: string;
      }>`select tablename as name from pg_tables where schemaname = current_schema()`.execute(transaction);
      const version = await checkVersion(
        transaction,
        tables.rows,
        withoutSecrets(url),
        'name an empty one in DATABASE_URL',
      );
      if (version < SCHEMA_VERSION) await migrate(transaction, version);
    });
    return queries;
  } catch (error) {
    await queries.destroy();
    if (error instanceof StartupError) throw error;
    throw new StartupError(`cannot open ${withoutSecrets(url)}: ${reasonOf(error)}`);
  }
}
