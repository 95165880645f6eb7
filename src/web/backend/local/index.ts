// The backend of the static site and the single file.

import { ok } from '../../../basics/result.ts';
import type { Answer } from '../../../protocol/refusals.ts';
import { refuse } from '../../../protocol/refusals.ts';
import type { Backend, StorageState, TableLink, TableListener } from '../backend.ts';
import { cannotRun, startRoom, Workers } from './owned-room.ts';
import { readSettings, writeSettings } from './settings.ts';
import { StoredFile } from './store/stored-file.ts';
import { Tabs } from './tabs.ts';

/** A larger file is refused without being read. */
const MAX_BACKUP_BYTES = 500 * 2 ** 20;

const restored = new BroadcastChannel('layover-restored');
restored.onmessage = () => location.reload();

const storageListeners: ((state: StorageState) => void)[] = [];
const tabs = new Tabs('layover-tabs', startRoom, (state) => {
  for (const listener of storageListeners) listener(state);
});
addEventListener('pagehide', () => tabs.leave());
// A page that returns from the back/forward cache has given up its room.
addEventListener('pageshow', ({ persisted }) => persisted && location.reload());

async function ask<Value>(name: string, input: unknown): Answer<Value> {
  const link = tabs.open({ event() {}, closed() {} });
  return link.send(name, input).finally(link.close) as Answer<Value>;
}

function openLink(table: string, listener: TableListener): TableLink {
  const link = tabs.open({
    event: (name, event) => listener[name as 'record'](...(event as [string, never])),
    closed: listener.closed,
  });
  return {
    watch: (from, display) => link.send('watch', { table, from, display }) as never,
    command: (command) => link.send('command', { table, command }) as never,
    preview: (preview) => void link.send('preview', { table, ...preview }),
    close: link.close,
  };
}

async function restore(backup: Blob): Answer<null> {
  if (backup.size > MAX_BACKUP_BYTES) return refuse('not-a-backup');
  const workers = new Workers();
  const opened = await workers
    .start(async (worker) => worker.openBackup(new Uint8Array(await backup.arrayBuffer())))
    .catch(cannotRun);
  workers.end();
  if (!opened.ok) return opened;
  if ((await new StoredFile('layover').replace(opened.value.file)) !== 'saved') return refuse('no-storage');
  writeSettings(opened.value.settings);
  restored.postMessage(null);
  return ok(null);
}

export const backend: Backend = {
  request(name, input) {
    // Some browsers ask the user about this, so it waits until there is a game to keep.
    if (name === 'setUpTable' || name === 'loadSave') void navigator.storage?.persist?.().catch(() => {});
    return ask(name, input);
  },
  openLink,
  local: {
    watchState: (listener) => void storageListeners.push(listener),
    backUp: () => ask('backUp', readSettings()),
    restore,
  },
};
