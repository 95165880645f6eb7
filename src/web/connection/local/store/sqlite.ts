// SQLite in WebAssembly, on a file that is held in memory.
import { CompiledQuery, type QueryResult } from 'kysely';
import { Factory, SQLITE_CORRUPT, SQLITE_NOTADB, SQLITE_ROW } from 'wa-sqlite';
import createModule from 'wa-sqlite/dist/wa-sqlite.mjs';
import { MemoryVFS } from 'wa-sqlite/src/examples/MemoryVFS.js';
import { StoreDamaged } from '../../../../room/dependencies.ts';
import type { Queries } from '../../../../room/store/schema.ts';
import { queriesOn } from '../../../../room/store/sqlite-queries.ts';

/** A database file as wa-sqlite's `MemoryVFS` keeps it. `data` can be longer than `size`. */
export interface MemoryFile {
  size: number;
  data: ArrayBuffer;
  /** Called before each write. */
  onWrite?(offset: number, length: number): void;
}

/** Members of `MemoryVFS` that its type declarations leave out. */
interface FileMaps {
  mapNameToFile: Map<string, MemoryFile>;
  mapIdToFile: Map<number, MemoryFile>;
}

export interface Sqlite {
  connect(file: MemoryFile): Promise<SqliteConnection>;
}

/** `options` are Emscripten's. Tests give it the WebAssembly's bytes, because Node cannot fetch a file. */
export async function loadSqlite(options?: object): Promise<Sqlite> {
  const api = Factory(await createModule(options));
  const vfs = new MemoryVFS() as MemoryVFS & FileMaps;
  const write = vfs.xWrite.bind(vfs);
  vfs.xWrite = (id, data, offset) => {
    vfs.mapIdToFile.get(id)?.onWrite?.(offset, (data as unknown as Uint8Array).length);
    return write(id, data, offset);
  };
  api.vfs_register(vfs as never, true);

  let filesOpened = 0;
  return {
    async connect(file) {
      const name = `file-${filesOpened++}`;
      vfs.mapNameToFile.set(name, file);
      const handle = await api.open_v2(name).finally(() => vfs.mapNameToFile.delete(name));
      await api.exec(handle, 'PRAGMA journal_mode = MEMORY; PRAGMA foreign_keys = ON').catch(rethrow);
      return new SqliteConnection(api, handle);
    },
  };
}

export class SqliteConnection {
  /** The caller must make sure that only one piece of work uses this at a time. */
  readonly queries: Queries = queriesOn(this);
  readonly #api: SQLiteAPI;
  readonly #handle: number;

  constructor(api: SQLiteAPI, handle: number) {
    this.#api = api;
    this.#handle = handle;
  }

  executeQuery<Row>(query: CompiledQuery): Promise<QueryResult<Row>> {
    return this.#execute<Row>(query).catch(rethrow);
  }

  async #execute<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    const api = this.#api;
    const rows: Row[] = [];
    for await (const statement of api.statements(this.#handle, sql)) {
      api.bind_collection(statement, parameters as SQLiteCompatibleType[]);
      const names = api.column_names(statement);
      while ((await api.step(statement)) === SQLITE_ROW) {
        rows.push(Object.fromEntries(api.row(statement).map((value, index) => [names[index], value])));
      }
    }
    return { rows, numAffectedRows: BigInt(api.changes(this.#handle)) };
  }

  async transaction<Value>(work: (db: Queries) => Promise<Value>): Promise<Value> {
    await this.executeQuery(CompiledQuery.raw('begin'));
    try {
      const value = await work(this.queries);
      await this.executeQuery(CompiledQuery.raw('commit'));
      return value;
    } finally {
      const isStillOpen = this.#api.get_autocommit(this.#handle) === 0;
      if (isStillOpen) await this.executeQuery(CompiledQuery.raw('rollback'));
    }
  }

  async close(): Promise<void> {
    await this.#api.close(this.#handle);
  }
}

function rethrow(error: Error & { code?: number }): never {
  throw error.code === SQLITE_CORRUPT || error.code === SQLITE_NOTADB ? new StoreDamaged(error.message) : error;
}
