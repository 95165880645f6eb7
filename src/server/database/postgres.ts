import { Socket } from 'node:net';
import { Kysely, PostgresDialect, type PostgresPool, type PostgresPoolClient, sql } from 'kysely';
import pg from 'pg';
import { reasonOf } from '../../basics/system-errors.ts';
import { StoreUnavailable } from '../../room/dependencies.ts';
import type { Queries, Schema } from '../../room/store/schema.ts';
import { withoutSecrets } from '../addresses.ts';
import { StartupError } from '../startup-error.ts';
import type { Engine } from './engine.ts';
import { checkVersion, upgrade } from './upgrade.ts';

/** How long a silent database is waited for: when opening, which may wait for another process's upgrade, and in play. */
const PATIENCE_MS = { opening: 30_000, playing: 3000 };
/** So that a frozen process does not keep its locks. */
const IDLE_TRANSACTION_MS = 10_000;
/** PostgreSQL's codes for a transaction that collided with another. */
const COLLISIONS = ['40001', '40P01', '23505'];
/** Its classes of error for bad data, a broken constraint, a collision and a bad statement. */
const STATEMENT_FAULT = /^(22|23|40|42)/;
/** Any number will do, so long as every process uses the same. */
const MIGRATION_LOCK = 4747;

/** The processes that have asked the database anything in the last few seconds, by the names that they connect under. */
export async function liveProcesses(db: Queries): Promise<string[]> {
  const { rows } = await sql<{ name: string }>`select distinct application_name as name from pg_stat_activity
    where datname = current_database() and state_change > now() - interval '4 seconds'`.execute(db);
  return rows.map(({ name }) => name);
}

export async function postgresTables(db: Queries): Promise<string[]> {
  const query = sql<{ tablename: string }>`select tablename from pg_tables where schemaname = current_schema()`;
  return (await query.execute(db)).rows.map(({ tablename }) => tablename);
}

export async function openPostgres(url: URL, processName: string): Promise<Engine> {
  await bringUpToDate(url, connect(url, processName, PATIENCE_MS.opening));
  const queries = connect(url, processName, PATIENCE_MS.playing);
  return {
    read: queries,
    transaction: (work) => queries.transaction().setIsolationLevel('serializable').execute(work),
    isCollision: (error) => COLLISIONS.includes(codeOf(error)),
    mayHaveCommitted: () => true,
    close: () => queries.destroy(),
  };
}

async function bringUpToDate(url: URL, queries: Queries): Promise<void> {
  try {
    await queries.transaction().execute(async (transaction) => {
      // Processes that start together take turns.
      await sql`select pg_advisory_xact_lock(${MIGRATION_LOCK})`.execute(transaction);
      const version = await checkVersion(transaction, await postgresTables(transaction), withoutSecrets(url), {
        en: 'name an empty one in DATABASE_URL',
        zh: '请在 DATABASE_URL 中指定一个空数据库',
      });
      await upgrade(transaction, version);
    });
  } catch (error) {
    throw error instanceof StartupError
      ? error
      : new StartupError(`cannot open ${withoutSecrets(url)}: ${reasonOf(error)}`);
  } finally {
    await queries.destroy();
  }
}

export function connect(url: URL, processName: string, patienceMs: number): Queries {
  // The address's own name would win over ours, and the other processes would not find this one.
  const address = new URL(url);
  if (address.searchParams.has('application_name')) address.searchParams.delete('application_name');
  const pool = new pg.Pool({
    connectionString: address.href,
    application_name: processName,
    connectionTimeoutMillis: patienceMs,
    // An idle connection must be closed before its socket's time runs out.
    idleTimeoutMillis: 0.8 * patienceMs,
    idle_in_transaction_session_timeout: IDLE_TRANSACTION_MS,
    // The driver's own time-out would fail the query, and then hand the dead connection to the next one.
    stream() {
      const socket = new Socket();
      return socket.setTimeout(patienceMs, () => socket.destroy(new Error('the database did not answer')));
    },
  });
  // A lost connection fails the query that was using it, and that is reported. Without these listeners it would also end the process.
  pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
  return new Kysely<Schema>({ dialect: new PostgresDialect({ pool: withOurErrors(pool) }) });
}

function withOurErrors(pool: pg.Pool): PostgresPool {
  const rethrow = (cause: unknown): never => {
    throw STATEMENT_FAULT.test(codeOf(cause)) ? cause : new StoreUnavailable(reasonOf(cause), { cause });
  };
  return {
    end: () => pool.end(),
    async connect() {
      const client = await pool.connect().catch(rethrow);
      const query = (text: string, parameters: unknown[]): Promise<unknown> =>
        client.query(text, parameters).catch(rethrow);
      return { query: query as PostgresPoolClient['query'], release: () => client.release() };
    },
  };
}

function codeOf(error: unknown): string {
  return String((error as { code?: unknown }).code);
}
