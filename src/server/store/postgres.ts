import { Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import { reasonOf } from '../../basics/system-errors.ts';
import { withoutSecrets } from '../addresses.ts';
import { StartupError } from '../startup-error.ts';
import { checkVersion, migrate, SCHEMA_VERSION } from './migrations.ts';
import type { Queries, Schema } from './schema.ts';

/** A database that has gone quiet must not hold a table's queue for ever. */
const PATIENCE = { connectionTimeoutMillis: 5000, query_timeout: 10_000, idle_in_transaction_session_timeout: 10_000 };
/** Any number will do, so long as every process uses the same. */
const MIGRATION_LOCK = 4747;

export async function openPostgres(url: URL): Promise<Queries> {
  const pool = new pg.Pool({ ...PATIENCE, connectionString: url.href, application_name: 'layover', keepAlive: true });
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
