import { reasonOf } from '../../basics/system-errors.ts';
import type { Queries } from '../../room/store/schema.ts';
import { withoutSecrets } from '../addresses.ts';
import { StartupError } from '../startup-error.ts';
import { Database } from './database.ts';
import { connect, postgresTables } from './postgres.ts';
import { addRows, pagesOf, type TableName, tablesIn } from './rows.ts';

/** One transaction carries the whole room, and its commit can take a while. */
const PATIENCE_MS = 300_000;

/** Copies an SQLite room into an unused PostgreSQL database, all or nothing. Returns the number of games. */
export async function moveToPostgres(folder: string, url: URL): Promise<number> {
  // Opening them brings both to this release's schema.
  await (await Database.open(url)).close();
  const source = await Database.open(folder);
  const target = connect(url, source.processName, PATIENCE_MS);
  try {
    return await target.transaction().execute(async (db) => {
      if ((await countOf(db, 'devices')) > 0)
        throw new StartupError(`${withoutSecrets(url)} already holds a room; name an empty database in DATABASE_URL`);
      // The room keeps its id, which is in the name of everyone's cookie.
      await db.deleteFrom('room').execute();
      const ours = await postgresTables(db);
      for (const table of (await tablesIn(source.read)).filter((name) => ours.includes(name))) {
        for await (const rows of pagesOf(source.read, table)) await addRows(db, table, rows);
        if ((await countOf(db, table)) !== (await countOf(source.read, table)))
          throw new Error(`rows of ${table} are missing`);
      }
      return (await db.selectFrom('logs').select('id').where('kind', '<>', 'party').execute()).length;
    });
  } catch (error) {
    throw error instanceof StartupError ? error : new StartupError(`nothing was moved: ${reasonOf(error)}`);
  } finally {
    await Promise.all([source.close(), target.destroy()]);
  }
}

async function countOf(db: Queries, table: TableName): Promise<number> {
  const { count } = await db
    .selectFrom(table)
    .select(({ fn }) => fn.countAll().as('count'))
    .executeTakeFirstOrThrow();
  return Number(count);
}
