// Runs statements on an SQLite file, on the calling thread. Requests and replies are plain data, so they can cross threads.
import { reasonOf } from '../../basics/system-errors.ts';
import { openSqliteFile, type SqliteFile, type Statement } from './sqlite-driver.ts';

export type SqlRequest = readonly [text: string, parameters: readonly unknown[]];

/** Rows, a count of changed rows, or a failure with SQLite's primary result code. */
export type Reply = unknown[] | number | { readonly message: string; readonly code: number };

const STATEMENTS_KEPT = 200;
const RETURNS_ROWS = /^\s*(select|pragma|with)\b/i;
/** How long a statement waits for another program's lock. */
const BUSY_TIMEOUT_MS = 2000;

export class SqliteSession {
  readonly #path: string;
  readonly #statements = new Map<string, Statement>();
  #file: SqliteFile | undefined;

  constructor(path: string) {
    this.#path = path;
  }

  answer([text, parameters]: SqlRequest): Reply {
    try {
      // With libsql, a prepared `begin` that met a lock would stay unfinished, and make every later commit fail.
      if (text.startsWith('begin')) {
        this.#open().exec(text);
        return 0;
      }
      const statement = this.#prepare(text);
      // Neither library binds a boolean, and libsql aborts the whole process.
      const bound = parameters.map((value) => (typeof value === 'boolean' ? Number(value) : value));
      return RETURNS_ROWS.test(text) ? statement.all(...bound) : Number(statement.run(...bound).changes);
    } catch (error) {
      this.#statements.delete(text);
      const { errcode, rawCode } = error as { errcode?: number; rawCode?: number };
      return { message: reasonOf(error), code: (errcode ?? rawCode ?? 0) & 0xff };
    }
  }

  close(): void {
    this.#statements.clear();
    this.#file?.close();
  }

  #open(): SqliteFile {
    if (!this.#file) {
      this.#file = openSqliteFile(this.#path);
      this.#file.exec(`PRAGMA busy_timeout = ${BUSY_TIMEOUT_MS}`);
    }
    return this.#file;
  }

  #prepare(text: string): Statement {
    if (this.#statements.size >= STATEMENTS_KEPT) this.#statements.clear();
    const statement = this.#statements.get(text) ?? this.#open().prepare(text);
    this.#statements.set(text, statement);
    return statement;
  }
}
