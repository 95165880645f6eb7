// The room of one browser. It runs in a worker of the tab that owns it.
import type { Random } from '../../../basics/random.ts';
import type { Answer } from '../../../protocol/refusals.ts';
import type { RouteName } from '../../../protocol/routes.ts';
import type { Clock, Dependencies } from '../../../room/dependencies.ts';
import { idsFrom } from '../../../room/ids.ts';
import { ROOM_LIMITS } from '../../../room/limits.ts';
import { answerOf, must } from '../../../room/requests.ts';
import { openRoom } from '../../../room/room.ts';
import type { Session } from '../../../room/session.ts';
import { DEVICE_TOKEN, makeBackup, readBackup } from './store/backup.ts';
import { BrowserStore, type FileStorage } from './store/browser-store.ts';
import { loadSqlite, type Sqlite } from './store/sqlite.ts';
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

/** `replaced` is for tests, which seed the dice and move the clock. */
export function openLocalRoom(
  sqlite: Sqlite,
  storage: FileStorage,
  listener: RoomListener,
  replaced: Pick<Dependencies, 'bots'> & Partial<Dependencies>,
): LocalRoom {
  const sessions = new Map<string, Pick<Session, 'call' | 'close'>>();
  const opening = (async () => {
    const store = await BrowserStore.open(sqlite, storage, ids, (state) => listener.storage(state));
    const room = openRoom({
      store,
      clock,
      random: browserRandom,
      ids,
      peers: null,
      limits: ROOM_LIMITS,
      isOpen: true,
      addresses: () => [],
      send(links, event) {
        for (const link of links) listener.event(link, event);
      },
      report,
      ...replaced,
    });
    const device = (await room.devices.find(DEVICE_TOKEN)) ?? (await room.devices.register(DEVICE_TOKEN));
    return { store, room, device };
  })();

  async function answer(link: string, name: string, input: unknown): Promise<unknown> {
    const { store, room, device } = await opening;
    // One instance of SQLite cannot work on two databases at once, and the room goes on meanwhile.
    if (name === 'backUp')
      return makeBackup(await loadSqlite(), await store.exportFile(), input as Record<string, string>);
    const session =
      sessions.get(link) ?? must(room.connect({ device, isHost: false, address: null, connection: link }));
    sessions.set(link, session);
    return must(await session.call(name as RouteName, input));
  }

  function close(link: string): void {
    sessions.get(link)?.close();
    sessions.delete(link);
  }

  return {
    call: (link, name, input) => answerOf(answer(link, name, input), report),
    // It waits as a call does, so that it does not overtake one.
    close: (link) => void opening.then(() => close(link), report),
    saveAgain: () => void opening.then(({ store }) => store.saveAgain(), report),
  };
}

/** It needs no room, so a backup can replace one that does not open. */
export async function openBackup(backup: Uint8Array): Answer<{ file: Uint8Array; settings: Record<string, string> }> {
  return answerOf(readBackup(await loadSqlite(), backup, ids), report);
}
