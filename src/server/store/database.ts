import { accessSync, constants, existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { reasonOf } from '../../basics/system-errors.ts';
import { StartupError } from '../startup-error.ts';
import { migrate, SCHEMA_VERSION, versionOf } from './migrations.ts';
import type { Queries } from './schema.ts';
import { connectSqlite } from './sqlite.ts';

/** Nothing was stored. */
export class WriteFailed extends Error {}

type Work<Value> = (transaction: Queries) => Promise<Value>;

interface Job {
  readonly work: Work<unknown>;
  resolve(value: unknown): void;
  reject(error: unknown): void;
}

export function databaseFile(folder: string): string {
  return join(folder, 'layover.db');
}

export class Database {
  /** For reading. Every write goes through `write`. */
  readonly read: Queries;
  readonly roomId: string;
  #waiting: Job[] = [];
  #draining: Promise<void> | null = null;

  private constructor(queries: Queries, roomId: string) {
    this.read = queries;
    this.roomId = roomId;
  }

  static async open(folder: string): Promise<Database> {
    const file = databaseFile(folder);
    try {
      mkdirSync(folder, { recursive: true, mode: 0o700 });
      accessSync(folder, constants.W_OK);
      if (existsSync(file)) accessSync(file, constants.W_OK);
    } catch (error) {
      throw new StartupError(
        `cannot write to the data folder ${folder} (${reasonOf(error)}); choose another with --data`,
      );
    }

    let queries: Queries | undefined;
    try {
      queries = connectSqlite(file);
      await prepare(queries, file);
      const room = await queries.selectFrom('room').select('id').executeTakeFirstOrThrow();
      return new Database(queries, room.id);
    } catch (error) {
      await queries?.destroy();
      throw error instanceof StartupError ? error : new StartupError(`cannot open ${file}: ${reasonOf(error)}`);
    }
  }

  /**
   * Resolves once `work` is on the disk, and rejects with `WriteFailed` if it is not. Work that arrives together
   * shares a transaction, because waiting for the disk costs far more than any statement. It may be run twice.
   */
  write<Value>(work: Work<Value>): Promise<Value> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ work, resolve, reject });
      this.#draining ??= this.#drain();
    });
  }

  async close(): Promise<void> {
    await this.#draining;
    // Leaves everything in the one file. If the disk refuses, the write-ahead log still holds it.
    await sql`PRAGMA wal_checkpoint(TRUNCATE)`.execute(this.read).catch(() => {});
    await this.read.destroy();
  }

  async #drain(): Promise<void> {
    while (this.#waiting.length > 0) {
      await new Promise(setImmediate);
      await this.#commit(this.#waiting.splice(0));
    }
    this.#draining = null;
  }

  async #commit(jobs: readonly Job[]): Promise<void> {
    try {
      const values = await this.read.transaction().execute(async (transaction) => {
        const results: unknown[] = [];
        for (const job of jobs) results.push(await job.work(transaction));
        return results;
      });
      for (const [index, job] of jobs.entries()) job.resolve(values[index]);
    } catch (cause) {
      // One bad job must not take its neighbours with it.
      if (jobs.length > 1) for (const job of jobs) await this.#commit([job]);
      else jobs[0]?.reject(new WriteFailed(reasonOf(cause), { cause }));
    }
  }
}

/** The version is read before any pragma that writes, so that a database we refuse stays untouched. */
async function prepare(queries: Queries, file: string): Promise<void> {
  const version = await versionOf(queries);
  if (version === null) throw new StartupError(`${file} is not a Layover database; choose another folder with --data`);
  if (version > SCHEMA_VERSION) {
    throw new StartupError(
      `${file} comes from a newer release (schema ${version}, and this one knows ${SCHEMA_VERSION}); update Layover. It was left untouched`,
    );
  }
  for (const pragma of ['journal_mode = WAL', 'synchronous = FULL', 'foreign_keys = ON']) {
    await sql.raw(`PRAGMA ${pragma}`).execute(queries);
  }
  if (version < SCHEMA_VERSION) await migrate(queries);
}
