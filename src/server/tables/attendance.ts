import type { Refusal } from '../../protocol/refusals.ts';
import type { Presence } from '../../protocol/socket.ts';
import { partyOf } from '../../protocol/standing.ts';
import type { Table } from '../../protocol/table.ts';
import type { Device } from '../players/devices.ts';

/** One open connection to a table. */
export interface Watcher {
  readonly device: Device;
  /** Ends the watching from the table's side. */
  dismiss(reason: Refusal): void;
}

/** Who is at a table, and since when the others have not been. */
export class Attendance {
  readonly watchers = new Set<Watcher>();
  /** Spectators do not count: bots must not play out a game that all its players have left. */
  attendedSince: number | null = null;
  present: readonly string[] = [];
  readonly #leftAt = new Map<string, number>();

  /** Call after the watchers or the seats change. */
  update(table: Table, now: number): void {
    const present = [...this.watchers].flatMap(({ device }) => device.held);
    const party = partyOf(table);
    for (const player of party) {
      if (this.present.includes(player) && !present.includes(player)) this.#leftAt.set(player, now);
    }
    this.present = present;
    this.attendedSince = party.some((player) => present.includes(player)) ? (this.attendedSince ?? now) : null;
  }

  /** Infinity for someone who is here. Time while the table stood idle is not held against anyone. */
  absentSince(player: string): number {
    if (this.present.includes(player)) return Infinity;
    return Math.max(this.#leftAt.get(player) ?? 0, this.attendedSince ?? Infinity);
  }

  /** A device's other profiles are nobody's business unless they play here. */
  describe(table: Table): Presence {
    const party = partyOf(table);
    const devices = new Map([...this.watchers].map(({ device }) => [device.id, device]));
    return {
      devices: [...devices.values()].map(({ players, current }) => {
        const playing = players.filter(({ id }) => party.includes(id));
        return playing.length > 0 ? playing : [current];
      }),
      attendedSince: this.attendedSince,
    };
  }
}
