import { Kysely, type SqliteDatabase, SqliteDialect, type SqliteStatement } from 'kysely';
import Libsql from 'libsql';
import type { Queries, Schema } from './schema.ts';

const BUSY_TIMEOUT_MS = 5000;
const STATEMENTS_KEPT = 200;

export function connectSqlite(file: string): Queries {
  const connection = new Libsql(file);
  connection.exec(`PRAGMA busy_timeout = ${BUSY_TIMEOUT_MS}`);
  return new Kysely<Schema>({ dialect: new SqliteDialect({ database: adapt(connection) }) });
}

/** Makes libsql look like the better-sqlite3 that Kysely expects. */
function adapt(connection: Libsql.Database): SqliteDatabase {
  const statements = new Map<string, SqliteStatement>();
  const control = (run: () => void): SqliteStatement => ({
    reader: false,
    run: () => {
      run();
      return { changes: 0, lastInsertRowid: 0 };
    },
    all: () => [],
    iterate: () => [].values(),
  });

  return {
    close: () => void connection.close(),
    prepare(sql) {
      // Taking the write lock at once lets a second process wait its turn instead of failing halfway.
      if (sql === 'begin') return control(() => connection.exec('BEGIN IMMEDIATE'));
      if (sql === 'commit') return control(() => connection.exec('COMMIT'));
      // A full disk rolls back by itself, and a second rollback would hide that error behind its own.
      if (sql === 'rollback') return control(() => connection.inTransaction && connection.exec('ROLLBACK'));

      if (statements.size >= STATEMENTS_KEPT) statements.clear();
      const statement = statements.get(sql) ?? prepare(connection, sql, () => statements.delete(sql));
      statements.set(sql, statement);
      return statement;
    },
  };
}

function prepare(connection: Libsql.Database, sql: string, forget: () => void): SqliteStatement {
  const statement = connection.prepare(sql);
  const attempt = <Value>(parameters: readonly unknown[], run: (bound: unknown[]) => Value): Value => {
    try {
      // Binding a boolean aborts the whole process.
      return run(parameters.map((value) => (typeof value === 'boolean' ? Number(value) : value)));
    } catch (error) {
      forget();
      throw error;
    }
  };
  return {
    reader: statement.reader,
    all: (parameters) => attempt(parameters, (bound) => statement.all(bound)),
    run: (parameters) => attempt(parameters, (bound) => statement.run(bound)),
    iterate: (parameters) => attempt(parameters, (bound) => statement.iterate(bound)),
  };
}
