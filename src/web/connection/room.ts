// The room that this page talks to, and what that room can do. The same pages work with any.

import { type Answer, refuse } from '../../protocol/refusals.ts';
import { Connection, type Transport } from './connection.ts';
import { Observable } from './observable.ts';

/**
 * Whether the browser is storing the games. If not, they last only until the page closes. It is `cleared` while they are
 * being stored again after the site's data was deleted, and `overtaken` once another copy of the room has been stored.
 */
export type StorageState = 'ok' | 'refused' | 'full' | 'cleared' | 'overtaken';

export interface Backups {
  /** One file with all games, profiles and settings. */
  make(): Answer<Uint8Array<ArrayBuffer>>;
  /** Replaces everything with a backup, and reloads the other tabs. This one must reload too. A refused file changes nothing. */
  restore(file: Blob): Answer<null>;
}

interface Capabilities {
  /** Other devices can come into it. */
  readonly hasGuests: boolean;
  /** Given if this browser keeps its data. */
  readonly backups?: Backups;
  /** The address that downloads a table's save file under this name. */
  saveUrl?(table: string, fileName: string): string;
}

/** A server writes the path that its pages are under, such as `/` or `/layover/`, into the page. Elsewhere there is none. */
export const BASE_PATH = document.querySelector<HTMLMetaElement>('meta[name="base-path"]')?.content || null;

export const storageState = new Observable<StorageState>('ok');

function connect(load: () => Promise<Transport>, capabilities: Capabilities): Connection & Capabilities {
  const loading = load();
  const transport: Transport = (listener) =>
    loading.then(
      (open) => open(listener),
      () => refuse('cannot-run'),
    );
  return Object.assign(new Connection(transport), capabilities);
}

function onServer(base: URL): Connection & Capabilities {
  return connect(async () => (await import('./socket.ts')).socketTransport(base), {
    hasGuests: true,
    saveUrl: (table, name) => `${base}api/tables/${table}/save?download=${encodeURIComponent(name)}`,
  });
}

function inThisBrowser(): Connection & Capabilities {
  const opening = import('./local/browser-room.ts').then(({ openBrowserRoom }) =>
    openBrowserRoom((state) => storageState.set(state)),
  );
  return connect(async () => (await opening).transport, {
    hasGuests: false,
    backups: { make: async () => (await opening).make(), restore: async (file) => (await opening).restore(file) },
  });
}

export const room = BASE_PATH ? onServer(new URL(BASE_PATH, location.href)) : inThisBrowser();
