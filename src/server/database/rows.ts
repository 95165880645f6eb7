// A room's rows without their meaning, for copying a whole room.
import { sql } from 'kysely';
import { StoreDamaged } from '../../room/dependencies.ts';
import type { Queries, Schema } from '../../room/store/schema.ts';

export type Row = Record<string, unknown>;
export type TableName = keyof Schema;

const PAGE_ROWS = 500;
/** After so many unreadable rows in a row, the rest of a table is given up. */
const MOST_SKIPPED = 200_000;
const MOST_ROWS_IN_A_PAGE = 1000;

/** An SQLite database's tables in the order in which they were made, so each comes after those that it refers to. */
export async function tablesIn(db: Queries): Promise<TableName[]> {
  const query = sql<{ name: TableName }>`select name from sqlite_master where type = 'table' order by rowid`;
  return (await query.execute(db)).rows.map(({ name }) => name);
}

/** An SQLite table's rows, some hundreds at a time. Without `onDamage`, a damaged page is an error. With it, it is skipped. */
export async function* pagesOf(db: Queries, table: TableName, onDamage?: () => void): AsyncGenerator<Row[]> {
  let after = 0;
  let size = PAGE_ROWS;
  let skipped = 0;
  while (skipped < MOST_SKIPPED) {
    try {
      const { rows } = await sql<Row & { row_id: number }>`select rowid as row_id, * from ${sql.table(table)}
        where rowid > ${after} order by rowid limit ${size}`.execute(db);
      const last = rows.at(-1);
      if (!last) return;
      yield rows.map(({ row_id: _, ...row }) => row);
      after = last.row_id;
      size = Math.min(PAGE_ROWS, 2 * size);
      skipped = 0;
    } catch (error) {
      if (!onDamage || !(error instanceof StoreDamaged)) throw error;
      onDamage();
      // Smaller steps save the rows before the damaged page. Then it is crossed a row at a time, and wider
      // damage in longer steps.
      if (size === 1) {
        const step = 1 + Math.floor(skipped / MOST_ROWS_IN_A_PAGE);
        after += step;
        skipped += step;
      }
      size = 1;
    }
  }
}

/** A row whose key is there already is left out. */
export async function addRows(db: Queries, table: TableName, rows: readonly Row[]): Promise<void> {
  if (rows.length === 0) return;
  await db
    .insertInto(table)
    .values(rows as never)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}
