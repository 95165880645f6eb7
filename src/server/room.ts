import type { Cluster } from './cluster/join.ts';
import type { Devices } from './players/devices.ts';
import type { Profiles } from './players/profiles.ts';
import type { Settings } from './settings.ts';
import type { Database } from './store/database.ts';
import type { LiveTables } from './tables/live-tables.ts';
import type { Thinkers } from './thinking/thinkers.ts';
import type { Throttle } from './throttle.ts';

/** The parts of a running server, as its routes and sockets see them. */
export interface Room {
  readonly settings: Settings;
  readonly database: Database;
  /** Null when this process is the only one. */
  readonly cluster: Cluster | null;
  readonly devices: Devices;
  readonly profiles: Profiles;
  readonly tables: LiveTables;
  readonly throttle: Throttle;
  readonly thinkers: Thinkers;
  /** Asked each time, because a laptop's address changes with the Wi-Fi that it is on. */
  guestAddresses(): string[];
  /** Logs what went wrong on our side. */
  report(error: unknown): undefined;
}
