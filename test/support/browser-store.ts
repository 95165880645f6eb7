// The browser's store in Node: the real SQLite in WebAssembly, on an IndexedDB in memory.
import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { seededRandom } from '../../src/basics/random.ts';
import { idsFrom } from '../../src/room/ids.ts';
import { BrowserStore } from '../../src/web/connection/local/store/browser-store.ts';
import { loadSqlite } from '../../src/web/connection/local/store/sqlite.ts';
import { StoredFile } from '../../src/web/connection/local/store/stored-file.ts';

const wasmBinary = readFileSync(createRequire(import.meta.url).resolve('wa-sqlite/dist/wa-sqlite.wasm'));

export const newSqlite = () => loadSqlite({ wasmBinary });

export const testIds = idsFrom(seededRandom(1));

export const storedFile = (name) => new StoredFile(name, () => indexedDB);

/** Stores of the same name are rooms of one browser. `states` gathers what it says of its storage. */
export async function openBrowserStore(name, storage = storedFile(name)) {
  const states = [];
  const store = await BrowserStore.open(await newSqlite(), storage, testIds, (state) => states.push(state));
  return Object.assign(store, { states });
}
