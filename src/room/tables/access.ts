// Who may see a table, and the requests that find and read one.

import type { Joined } from '../../protocol/api.ts';
import { partyOfTable } from '../../protocol/party/table-ids.ts';
import type { TableRecord } from '../../protocol/table.ts';
import { isRemoved } from '../../protocol/table-queries.ts';
import type { Dependencies } from '../dependencies.ts';
import { normaliseCode } from '../ids.ts';
import { joinParty } from '../parties/party-requests.ts';
import { admit, checkInvitation, readRoomCode } from '../players/admission.ts';
import type { Device } from '../players/device.ts';
import type { Caller } from '../requests.ts';
import { type Handlers, Refused } from '../requests.ts';
import type { LogRow } from '../store/logs.ts';
import { findLog, readRecords } from '../store/logs.ts';
import { addMembers, isPartyMember, membershipOf } from '../store/members.ts';
import { resultsAt } from '../store/results.ts';
import type { LiveTables } from './live-tables.ts';
import type { StoredTable } from './save-record.ts';

type Needs = Pick<Dependencies, 'store' | 'clock'> & { tables: LiveTables };

/** Each method refuses a device that lacks the right. A private table looks like none at all, so ids cannot be probed. */
export class TableAccess {
  readonly #needs: Needs;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  /** For members, for the members of its party, and for anyone while the table is in the lobby. */
  async asWatcher(device: Device, id: string): Promise<StoredTable> {
    const { store, tables } = this.#needs;
    if (await membershipOf(store.read, id, device.held)) return this.#unlessRemoved(device, id);
    const party = partyOfTable(id);
    if (party && (await isPartyMember(store.read, party, device.held))) return this.#unlessRemoved(device, id);
    // The lobby card may come from another process and be stale, so the table itself is checked too.
    const isListed = tables.lobby.some((card) => card.id === id) && (await tables.peek(id))?.table.listed;
    if (!isListed) throw new Refused('no-table');
    return this.grantWatching(device, id);
  }

  /** For those who played at the table or own it. */
  async asPlayer(device: Device, id: string): Promise<StoredTable> {
    await this.requirePlayer(device, id);
    return this.#unlessRemoved(device, id);
  }

  /** Does not read the log, so it works for a damaged table too. */
  async requirePlayer(device: Device, id: string): Promise<void> {
    const membership = await membershipOf(this.#needs.store.read, id, device.held);
    if (membership !== 'player') throw new Refused(membership ? 'not-yours' : 'no-table');
  }

  async grantWatching(device: Device, id: string): Promise<StoredTable> {
    const { store, clock } = this.#needs;
    const stored = await this.#unlessRemoved(device, id);
    await store.write((db) => addMembers(db, id, [device.current.id], 'watcher', clock.now()));
    return stored;
  }

  async #unlessRemoved(device: Device, id: string): Promise<StoredTable> {
    const stored = await this.#needs.tables.peek(id);
    if (!stored) throw new Refused('no-table');
    if (isRemoved(device.held, stored.table)) throw new Refused('removed');
    return stored;
  }
}

export function accessHandlers(
  needs: Needs & Pick<Dependencies, 'ids' | 'isOpen'> & { access: TableAccess },
): Handlers<'lobby' | 'join' | 'rematchOf' | 'records' | 'results'> {
  const { store, tables, access } = needs;

  /** The last table in the chain of rematches that still exists, or the table itself. */
  async function latestOf(stored: StoredTable): Promise<StoredTable> {
    const next = stored.table.successor && (await tables.peek(stored.table.successor));
    return next ? latestOf(next) : stored;
  }

  /** Follows rematches, so an old code leads to the current table. */
  async function joinTable(caller: Caller, log: LogRow): Promise<Joined> {
    const { device } = caller;
    const first = await tables.peek(log.id);
    // The only way to a party's table is through the party, whose code changes when someone is removed.
    if (!first || first.table.party) throw new Refused('wrong-code');
    const { table } = await latestOf(first);
    // Someone who was removed from a rematch knows the older code, so that code no longer lets newcomers in.
    const isCodeRevoked = table.removed.some((player) => !first.table.removed.includes(player));
    if (isCodeRevoked && !(await membershipOf(store.read, table.id, device.held))) {
      throw new Refused(isRemoved(device.held, table) ? 'removed' : 'wrong-code');
    }
    await checkInvitation(needs, caller, Number(log.created_at), table.updatedAt);
    await access.grantWatching(device, table.id);
    return { id: table.id };
  }

  async function follow(caller: Caller, code: string): Promise<Joined> {
    if (code === (await readRoomCode(store.read)).code) return { room: true };
    const log = await findLog(store.read, 'code', code);
    if (!log) throw new Refused('wrong-code');
    return log.kind === 'party' ? joinParty(needs, caller, log.id) : joinTable(caller, log);
  }

  return {
    lobby: async () => tables.lobby,

    async join(caller, { code }) {
      const joined = await follow(caller, normaliseCode(code));
      await admit(needs, caller);
      return joined;
    },

    async rematchOf({ device }, { id }) {
      const { table } = await latestOf(await access.asWatcher(device, id));
      if (isRemoved(device.held, table)) throw new Refused('removed');
      const mayFollow = table.id !== id && (await membershipOf(store.read, table.id, device.held));
      return { id: mayFollow ? table.id : null };
    },

    async records({ device }, { id }) {
      await access.asWatcher(device, id);
      return { records: await readRecords<TableRecord>(store.read, id) };
    },

    async results({ device }, { id }) {
      await access.asWatcher(device, id);
      return resultsAt(store.read, id);
    },
  };
}
