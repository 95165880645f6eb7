// A connection to an SQLite file. A server's has a thread of its own, so that waiting for the disk or a lock stops nothing else.
import { open, rename, rm } from 'node:fs/promises';
import { Worker } from 'node:worker_threads';
import { sql } from 'kysely';
import { reasonOf } from '../../basics/system-errors.ts';
import { StoreDamaged, StoreUnavailable } from '../../room/dependencies.ts';
import type { Queries } from '../../room/store/schema.ts';
import { queriesOn } from '../../room/store/sqlite-queries.ts';
import { type Reply, SqliteSession, type SqlRequest } from './sqlite-session.ts';

export interface SqliteConnection {
  readonly queries: Queries;
  close(): Promise<void>;
}

/** Always the built file, because a worker thread cannot load TypeScript. */
const WORKER = new URL('../../../dist/server/database/sqlite-worker.js', import.meta.url);

/** SQLite's result codes: busy, locked, read-only, I/O error, full and cannot open; then corrupt and not a database. */
const UNAVAILABLE = [5, 6, 8, 10, 13, 14];
const DAMAGED = [11, 26];

/** With libsql the file stays open until it is garbage-collected, so a file that will be renamed needs its own thread. */
export function connectOnThisThread(path: string): SqliteConnection {
  const session = new SqliteSession(path);
  return { queries: queriesThrough(async (request) => session.answer(request)), close: async () => session.close() };
}

/** Statements that are asked in the same tick travel in one message. */
export function connectOnOwnThread(path: string): SqliteConnection {
  // The process's own flags may load other code into every thread.
  const worker = new Worker(WORKER, { workerData: path, execArgv: [] });
  const unsent: SqlRequest[] = [];
  const unanswered: { resolve(reply: Reply): void; reject(error: Error): void }[] = [];
  let whyClosed: string | undefined;
  worker.on('message', (replies: Reply[]) => {
    for (const reply of replies) unanswered.shift()?.resolve(reply);
  });
  worker.on('error', (error) => {
    whyClosed = `the database's thread failed: ${reasonOf(error)}`;
  });
  const exited = new Promise((resolve) => worker.on('exit', resolve)).then(() => {
    whyClosed ??= "the database's thread ended";
    for (const { reject } of unanswered.splice(0)) reject(new StoreUnavailable(whyClosed));
  });

  const send = (): void => worker.postMessage(unsent.splice(0));
  const ask = (request: SqlRequest): Promise<Reply> =>
    new Promise((resolve, reject) => {
      if (whyClosed) return reject(new StoreUnavailable(whyClosed));
      unanswered.push({ resolve, reject });
      if (unsent.push(request) === 1) process.nextTick(send);
    });
  return {
    queries: queriesThrough(ask),
    async close() {
      whyClosed ??= 'the database is closed';
      send();
      worker.postMessage(null);
      await exited;
    },
  };
}

/** Runs `work` on a connection of its own, and closes the file afterwards. */
export function using<Value>(file: string, work: (db: Queries) => Promise<Value>): Promise<Value> {
  const { queries, close } = connectOnOwnThread(file);
  return work(queries).finally(close);
}

function queriesThrough(ask: (request: SqlRequest) => Promise<Reply>): Queries {
  return queriesOn({
    async executeQuery({ sql: text, parameters }) {
      const reply = await ask([text, parameters]);
      if (Array.isArray(reply)) return { rows: reply as never[] };
      if (typeof reply === 'number') return { rows: [], numAffectedRows: BigInt(reply) };
      if (DAMAGED.includes(reply.code)) throw new StoreDamaged(reply.message);
      throw UNAVAILABLE.includes(reply.code)
        ? new StoreUnavailable(reply.message, { cause: reply.code })
        : new Error(reply.message);
    },
  });
}

/** Nothing else may use the connection meanwhile. */
export async function inTransaction<Value>(db: Queries, work: (db: Queries) => Promise<Value>): Promise<Value> {
  // Taking the write lock at once lets a second process wait its turn instead of failing halfway.
  await sql`begin immediate`.execute(db);
  try {
    const value = await work(db);
    await sql`commit`.execute(db);
    return value;
  } catch (error) {
    // A full disk rolls back by itself, and that is the error to report.
    await sql`rollback`.execute(db).catch(() => {});
    throw error;
  }
}

/** Writes the whole database to a new file, which appears only when it is complete and on the disk. */
export async function copyInto(source: Queries, target: string): Promise<void> {
  const partial = `${target}.${process.pid}.partial`;
  try {
    const handle = await open(partial, 'wx', 0o600);
    await sql`VACUUM INTO ${partial}`
      .execute(source)
      .then(() => handle.sync())
      .finally(() => handle.close());
    await rename(partial, target);
  } finally {
    await rm(partial, { force: true });
  }
}
