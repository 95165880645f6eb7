import type { Words } from '../../basics/language.ts';
import { migrate, SCHEMA_VERSION } from '../../room/store/migrations/migrate.ts';
import type { Queries } from '../../room/store/schema.ts';
import { StartupError } from '../startup-error.ts';
import { cryptoIds } from '../system.ts';

/** The version of a database that has these tables, or 0 for a new one. Refuses one that this release cannot use. */
export async function checkVersion(
  db: Queries,
  tables: readonly string[],
  name: string,
  remedy: Words,
): Promise<number> {
  if (tables.length === 0) return 0;
  if (!tables.includes('room'))
    throw new StartupError(
      `${name} is not a Layover database; ${remedy.en}`,
      `${name} 不是 Layover 的数据库；${remedy.zh}`,
    );
  const { schema_version: version } = await db.selectFrom('room').select('schema_version').executeTakeFirstOrThrow();
  if (version <= SCHEMA_VERSION) return version;
  throw new StartupError(
    `${name} comes from a newer release (schema ${version}, and this one knows ${SCHEMA_VERSION}); update Layover. It was left untouched`,
    `${name} 来自更新的版本；请先更新 Layover。文件没有被改动`,
  );
}

export function upgrade(transaction: Queries, from: number, to = SCHEMA_VERSION): Promise<void> {
  return migrate(transaction, cryptoIds, from, to);
}
