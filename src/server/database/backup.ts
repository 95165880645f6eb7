// Copies of an SQLite room: on request, and one a day.

import { existsSync } from 'node:fs';
import { mkdir, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { sql } from 'kysely';
import { reasonOf } from '../../basics/system-errors.ts';
import { StoreDamaged } from '../../room/dependencies.ts';
import type { Queries } from '../../room/store/schema.ts';
import { StartupError } from '../startup-error.ts';
import { databaseFile, openingError, requireDatabase, versionIn } from './sqlite.ts';
import { connectOnOwnThread, copyInto } from './sqlite-connection.ts';

const DAILY_NAME = /^layover-\d{4}-\d\d-\d\d\.db$/;
const DAILY_KEPT = 3;

/** Copies one consistent moment of a database, even while a server writes to it. `target` appears only when whole. */
export async function backUp(folder: string, target: string): Promise<void> {
  const source = requireDatabase(folder);
  if (existsSync(target)) throw new StartupError(`${target} already exists; choose a new name for the backup`);
  const { queries, close } = connectOnOwnThread(source);
  try {
    await versionIn(queries, source);
    await checkStructure(queries);
    await copyInto(queries, target);
  } catch (error) {
    if (error instanceof StoreDamaged || error instanceof StartupError) throw openingError(error, source);
    throw new StartupError(`cannot back up to ${target}: ${reasonOf(error)}`);
  } finally {
    await close();
  }
}

/** Reads the whole file, and throws `StoreDamaged` if its structure is broken. */
export async function checkStructure(db: Queries): Promise<void> {
  const { rows } = await sql<{ quick_check: string }>`PRAGMA quick_check(1)`.execute(db);
  const verdict = rows[0]?.quick_check;
  if (verdict !== 'ok') throw new StoreDamaged(verdict?.split('\n').at(-1));
}

/** Throws `StoreDamaged` if a record is no longer JSON. SQLite does the reading, so the server's own thread stays free. */
async function checkRecords(db: Queries): Promise<void> {
  for (const [log, key] of [
    ['records', 'table_id'],
    ['party_records', 'party_id'],
  ] as const) {
    const { rows } = await sql<{ id: string; seq: number }>`select ${sql.ref(key)} as id, seq
      from ${sql.table(log)} where not json_valid(body) limit 1`.execute(db);
    const [bad] = rows;
    if (bad) throw new StoreDamaged(`record ${bad.seq} of ${bad.id} cannot be read`);
  }
}

/** Newest first. */
export async function dailyBackupsIn(folder: string): Promise<string[]> {
  const names = await readdir(join(folder, 'backups')).catch(() => []);
  return names
    .filter((name) => DAILY_NAME.test(name))
    .sort()
    .reverse()
    .map((name) => join(folder, 'backups', name));
}

/**
 * Checks the database, and makes the backup of `day` (YYYY-MM-DD) if there is none. A damaged or unused room gets none, so
 * that it never pushes out a good one.
 */
export async function checkAndBackUp(folder: string, day: string): Promise<void> {
  const { queries, close } = connectOnOwnThread(databaseFile(folder));
  try {
    await checkStructure(queries);
    await checkRecords(queries);
    const target = join(folder, 'backups', `layover-${day}.db`);
    if (existsSync(target) || !(await queries.selectFrom('tables').select('id').limit(1).executeTakeFirst())) return;
    await mkdir(join(folder, 'backups'), { recursive: true, mode: 0o700 });
    const leftovers = (await readdir(join(folder, 'backups'))).filter((name) => name.endsWith('.partial'));
    for (const name of leftovers) await rm(join(folder, 'backups', name));
    await copyInto(queries, target);
    for (const old of (await dailyBackupsIn(folder)).slice(DAILY_KEPT)) await rm(old);
  } finally {
    await close();
  }
}
