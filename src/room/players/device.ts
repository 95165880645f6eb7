import type { Player } from '../../protocol/api.ts';
import type { Held } from '../../protocol/table-queries.ts';
import type { Schema } from '../store/schema.ts';

/** A browser that the room knows, and the profiles that it holds. */
export interface Device {
  readonly id: string;
  readonly admission: Schema['devices']['admission'];
  /** The current player first. Never empty. */
  readonly players: readonly Player[];
  readonly current: Player;
  readonly held: Held;
}
