// The two remedies for a damaged SQLite room. Both build a new file, and keep the old one beside it. No server may be running.
import { existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { sql } from 'kysely';
import { StoreDamaged } from '../../room/dependencies.ts';
import { SCHEMA_VERSION } from '../../room/store/migrations.ts';
import type { Queries } from '../../room/store/schema.ts';
import { checkStructure, dailyBackupsIn } from './backup.ts';
import { isLog, type MendedLog, mendAllLogs } from './mend-logs.ts';
import { addRows, pagesOf, TABLE_NAMES, type TableName } from './rows.ts';
import { createDatabase, databaseFile, openingError, requireDatabase, versionIn } from './sqlite.ts';
import { connectOnOwnThread, copyInto, inTransaction } from './sqlite-connection.ts';
import { upgrade } from './upgrade.ts';

export interface RepairReport {
  /** Where the old file is now. */
  readonly keptAs: string | null;
  /** The SQL tables that had unreadable rows. */
  readonly unreadable: readonly TableName[];
  readonly mended: readonly MendedLog[];
}

/** Replaces the room with a backup. Returns where the old file is now. */
export async function restore(folder: string, backup: string): Promise<string | null> {
  const fresh = await freshPath(folder);
  await using(backup, async (db) => {
    await versionIn(db, backup);
    await checkStructure(db);
    await copyInto(db, fresh);
  });
  return replaceDatabase(folder, fresh);
}

/** Keeps every row that can be read, and fills the gaps from the daily backups. */
export async function repair(folder: string): Promise<RepairReport> {
  const file = requireDatabase(folder);
  const fresh = await freshPath(folder);
  const backups = await dailyBackupsIn(folder);
  await createDatabase(fresh);
  const report = await using(fresh, async (db) => {
    await sql`PRAGMA foreign_keys = OFF`.execute(db);
    return inTransaction(db, async () => {
      await db.deleteFrom('room').execute();
      const unreadable = await copyReadable(file, db, TABLE_NAMES).catch((error) =>
        Promise.reject(openingError(error, file)),
      );
      const [newest] = backups;
      const lists = unreadable.filter((table) => !isLog(table));
      if (newest && lists.length > 0) await copyReadable(newest, db, lists);
      const mended = await mendAllLogs(db, backups);
      await db.deleteFrom('summaries').execute();
      await dropOrphans(db);
      return { unreadable, mended };
    });
  });
  return { ...report, keptAs: await replaceDatabase(folder, fresh) };
}

/** Returns the tables in which some rows could not be read. */
function copyReadable(file: string, target: Queries, tables: readonly TableName[]): Promise<TableName[]> {
  return using(file, async (source) => {
    const version = await versionIn(source, file);
    if (version < SCHEMA_VERSION) {
      // Never committed, so the file stays as it was.
      await sql`begin immediate`.execute(source);
      await upgrade(source, version);
    }
    const unreadable = new Set<TableName>();
    for (const table of tables) {
      for await (const rows of pagesOf(source, table, () => unreadable.add(table))) await addRows(target, table, rows);
    }
    return [...unreadable];
  });
}

async function dropOrphans(db: Queries): Promise<void> {
  const { rows } = await sql<{ table: string; rowid: number }>`PRAGMA foreign_key_check`.execute(db);
  for (const { table, rowid } of rows) await sql`delete from ${sql.table(table)} where rowid = ${rowid}`.execute(db);
}

async function using<Value>(file: string, work: (db: Queries) => Promise<Value>): Promise<Value> {
  if (!existsSync(file)) throw new StoreDamaged('there is no such file');
  const { queries, close } = connectOnOwnThread(file);
  return work(queries).finally(close);
}

async function freshPath(folder: string): Promise<string> {
  const path = `${databaseFile(folder)}.new`;
  await rm(path, { force: true });
  return path;
}

/** The old file keeps its write-ahead log, which holds its latest actions and must never meet the new file. */
async function replaceDatabase(folder: string, fresh: string): Promise<string | null> {
  const file = databaseFile(folder);
  const keptAs = `${file}.before-${new Date().toISOString().replace(/\D/g, '')}`;
  const hadFile = existsSync(file);
  for (const suffix of ['-wal', '-shm', ''])
    if (existsSync(file + suffix)) await rename(file + suffix, keptAs + suffix);
  await rename(fresh, file);
  return hadFile ? keptAs : null;
}
