// Starts the workers of the tab that owns the room: one for the room, and others for its bots.
import { proxy, type Remote, transfer, wrap } from 'comlink';
import LayoverWorker from '#worker';
import type { Answer } from '../../../protocol/refusals.ts';
import { refuse } from '../../../protocol/refusals.ts';
import { StoredFile } from './store/stored-file.ts';
import type { OwnedRoom, RoomListener } from './tabs.ts';
import type { WorkerApi } from './worker.ts';

/** Workers that are ended together. */
export class Workers {
  readonly #started: Worker[] = [];

  /** Rejects if the worker cannot be started. */
  start<Value>(work: (worker: Remote<WorkerApi>) => Promise<Value>): Promise<Value> {
    return new Promise((resolve, reject) => {
      const worker = new LayoverWorker();
      this.#started.push(worker);
      worker.addEventListener('error', reject);
      work(wrap<WorkerApi>(worker)).then(resolve, reject);
    });
  }

  end(): void {
    for (const worker of this.#started) worker.terminate();
  }
}

export function cannotRun(error: unknown): ReturnType<typeof refuse> {
  console.error(error);
  return refuse('cannot-run');
}

export function startRoom(listener: RoomListener): OwnedRoom {
  const workers = new Workers();
  const storage = new StoredFile('layover');

  /** The page starts this worker, because not every browser lets a worker start another. */
  const startBots = async (): Promise<MessagePort> => {
    const { port1, port2 } = new MessageChannel();
    await workers.start((worker) => worker.serveBots(transfer(port1, [port1])));
    return transfer(port2, [port2]);
  };
  const opening = workers.start((worker) => worker.openRoom(proxy(startBots), proxy(storage), proxy(listener)));
  storage.onClosed = () => void opening.then((room) => room.saveAgain());

  return {
    send: (link, name, input) => opening.then((room): Answer<unknown> => room.send(link, name, input)).catch(cannotRun),
    close: (link) => void opening.then((room) => room.close(link)).catch(() => {}),
    stop: () => workers.end(),
  };
}
