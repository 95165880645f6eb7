// How migrations make and change SQL tables. Released migrations use these, so what they produce must never change.
import { type CreateTableBuilder, sql } from 'kysely';
import type { Queries } from '../schema.ts';

/** Each column's name, and its definition in SQL that both SQLite and PostgreSQL accept. */
type Columns = Readonly<Record<string, string>>;

export const TEXT = 'text not null';
export const INTEGER = 'integer not null';
export const TIME = 'bigint not null';
export const KEY = `${TEXT} primary key`;
export const UNIQUE = `${TEXT} unique`;

export function childOf(parent: string, column = TEXT): string {
  return `${column} references "${parent}" ("id") on delete cascade`;
}

/** `key` names the columns of the primary key, if there are several. */
export function create(
  db: Queries,
  name: string,
  columns: Columns,
  ...key: string[]
): CreateTableBuilder<string, string> {
  let builder: CreateTableBuilder<string, string> = db.schema.createTable(name);
  for (const [column, definition] of Object.entries(columns)) builder = builder.addColumn(column, sql.raw(definition));
  return key.length > 0 ? builder.addPrimaryKeyConstraint(`${name}_key`, key) : builder;
}

export async function addColumns({ schema }: Queries, name: string, columns: Columns): Promise<void> {
  for (const [column, definition] of Object.entries(columns))
    await schema.alterTable(name).addColumn(column, sql.raw(definition)).execute();
}
