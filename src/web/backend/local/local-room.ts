// The room of one browser. It runs in a worker of the tab that owns it.
import type { Random } from '../../../basics/random.ts';
import type { Answer } from '../../../protocol/refusals.ts';
import type { RouteName } from '../../../protocol/routes.ts';
import type { BotTasks } from '../../../room/bots.ts';
import type { Clock } from '../../../room/dependencies.ts';
import { idsFrom } from '../../../room/ids.ts';
import { ROOM_LIMITS } from '../../../room/limits.ts';
import { answerOf, must } from '../../../room/requests.ts';
import { openRoom } from '../../../room/room.ts';
import type { TableSession } from '../../../room/tables/session.ts';
import { DEVICE_TOKEN, makeBackup, readBackup } from './store/backup.ts';
import type { FileStorage } from './store/browser-store.ts';
import { BrowserStore } from './store/browser-store.ts';
import { loadSqlite } from './store/sqlite.ts';
import type { OwnedRoom, RoomListener } from './tabs.ts';

export interface LocalRoom extends Omit<OwnedRoom, 'stop'> {
  /** Call when the browser has closed the storage's connection. */
  saveAgain(): void;
}

function randomReal(): number {
  const [high = 0, low = 0] = crypto.getRandomValues(new Uint32Array(2));
  return ((high >>> 11) * 2 ** 32 + low) / 2 ** 53;
}

export const browserRandom: Random = { real: randomReal, int: (bound) => Math.floor(randomReal() * bound) };

const clock: Clock = {
  now: () => Date.now(),
  after(delay, task) {
    const timer = setTimeout(task, delay);
    return () => clearTimeout(timer);
  },
};

const ids = idsFrom(browserRandom);
const report = (error: unknown): undefined => void console.error(error);

export async function openLocalRoom(bots: BotTasks, storage: FileStorage, listener: RoomListener): Promise<LocalRoom> {
  const sqlite = await loadSqlite();
  const sessions = new Map<string, TableSession>();
  const opening = (async () => {
    const store = await BrowserStore.open(sqlite, storage, ids, (state) => listener.storage(state));
    const room = openRoom({
      store,
      clock,
      random: browserRandom,
      ids,
      bots,
      peers: null,
      limits: ROOM_LIMITS,
      isOpen: true,
      send(links, name, ...event) {
        for (const link of links) listener.event(link, name, event);
      },
      report,
    });
    const device = (await room.devices.find(DEVICE_TOKEN)) ?? (await room.devices.register(DEVICE_TOKEN));
    return { store, room, device };
  })();

  async function answer(link: string, name: string, input: unknown): Promise<unknown> {
    const { store, room, device } = await opening;
    if (name === 'backUp') return makeBackup(sqlite, await store.exportFile(), input as Record<string, string>);
    if (name === 'watch' || name === 'command' || name === 'preview') {
      if (!sessions.has(link)) sessions.set(link, room.connect({ id: link, device }));
      return must<unknown>(await (sessions.get(link) as TableSession)[name](input));
    }
    const caller = { device: await room.devices.load(device.id), isHost: false, addresses: () => [] };
    return must(await room.request(caller, name as RouteName, input));
  }

  return {
    send: (link, name, input) => answerOf(answer(link, name, input), report),
    close(link) {
      sessions.get(link)?.close();
      sessions.delete(link);
    },
    saveAgain: () => void opening.then(({ store }) => store.saveAgain(), report),
  };
}

/** It needs no room, so a backup can replace one that does not open. */
export async function openBackup(backup: Uint8Array): Answer<{ file: Uint8Array; settings: Record<string, string> }> {
  return answerOf(readBackup(await loadSqlite(), backup, ids), report);
}
