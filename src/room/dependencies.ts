// What a room is handed by the program that it runs in. The room itself uses neither Node nor the DOM.
import type { Random } from '../basics/random.ts';
import type { TableEvents } from '../protocol/socket.ts';
import type { BotRunner } from './bots.ts';
import type { Ids } from './ids.ts';
import type { RoomLimits } from './limits.ts';
import type { Peers } from './peers.ts';
import type { Queries } from './store/schema.ts';

export interface Clock {
  /** Milliseconds since 1970. */
  now(): number;
  /** Runs `task` once after `delay` milliseconds. Returns the function that cancels it. */
  after(delay: number, task: () => void): () => void;
}

export interface Store {
  /** For reading only. */
  readonly read: Queries;
  /**
   * Runs `work` in a transaction, as if nothing else were writing. It may be run more than once. Resolves when the
   * result is stored for good. An error that `work` throws undoes it, and is passed on.
   *
   * `independent` work reads nothing, and writes only rows that no other independent work can be writing. A store may
   * run several at once.
   */
  write<Value>(work: (db: Queries) => Promise<Value>, kind?: 'independent'): Promise<Value>;
}

/** The database could not take a write, and nothing was stored. */
export class WriteFailed extends Error {}

/** The database stopped answering during a commit, so the write may or may not be stored. */
export class WriteUnconfirmed extends Error {}

/** The database is not answering, is locked by another program, or cannot use its disk. No one request is at fault. */
export class StoreUnavailable extends Error {}

/** What was read cannot be what was stored. */
export class StoreDamaged extends Error {}

export interface Dependencies {
  readonly store: Store;
  readonly clock: Clock;
  /** For dice and racks. */
  readonly random: Random;
  readonly ids: Ids;
  readonly bots: BotRunner;
  /** The other processes that use the same store, or null if there are none. */
  readonly peers: Peers | null;
  readonly limits: RoomLimits;
  /** Every device is let in, with no code. */
  readonly isOpen: boolean;
  /** Sends one event to these connections of this process. */
  send<Name extends keyof TableEvents>(
    connections: string[],
    name: Name,
    ...event: Parameters<TableEvents[Name]>
  ): void;
  /** Logs an error that is not the user's fault. */
  report(error: unknown): undefined;
}
