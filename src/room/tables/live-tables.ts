import type { TableCard } from '../../protocol/api.ts';
import { refusal } from '../../protocol/refusals.ts';
import type { Table } from '../../protocol/table.ts';
import { seatedPlayers } from '../../protocol/table-queries.ts';
import { type Dependencies, StoreDamaged } from '../dependencies.ts';
import type { Notification, PeerListener } from '../peers.ts';
import { latestSeqs } from '../store/logs.ts';
import { dropSummary } from '../store/summaries.ts';
import { LiveTable, type TableDependencies } from './live-table.ts';
import { loadTable, type StoredTable } from './save-record.ts';
import { keepSummary } from './summary.ts';

interface Entry {
  readonly table: LiveTable;
  usedAt: number;
}

/** The tables that are in memory. One is loaded when someone comes to it, and dropped when all have gone. */
export class LiveTables implements PeerListener {
  readonly #needs: TableDependencies;
  readonly #entries = new Map<string, Entry>();
  #cancelSweep: (() => void) | undefined;
  #isReconciling = false;

  constructor(dependencies: Dependencies) {
    this.#needs = { ...dependencies, announceChanged: (tables) => this.announceChanged(tables) };
    dependencies.peers?.listen(this);
    this.#dropIdleTables();
  }

  get all(): LiveTable[] {
    return [...this.#entries.values()].map(({ table }) => table);
  }

  get lobby(): TableCard[] {
    const cards = [...(this.#needs.peers?.lobby ?? []), ...this.all.flatMap(({ lobbyCard }) => lobbyCard ?? [])];
    return [...new Map(cards.map((card) => [card.id, card])).values()];
  }

  find(id: string): LiveTable | undefined {
    return this.#entries.get(id)?.table;
  }

  /** Whether a seated player is at the table, through any process. While a process is not heard, one may be. */
  isAttended(table: Table): boolean {
    const { peers } = this.#needs;
    const elsewhere = peers?.audiencesAt(table.id).flatMap(({ devices }) => devices) ?? [];
    const present = [...(this.find(table.id)?.devices ?? []), ...elsewhere].flatMap(({ held }) => held);
    return peers?.hearsAll === false || seatedPlayers(table).some((player) => present.includes(player));
  }

  /** Reads a table without keeping it in memory. */
  async peek(id: string): Promise<StoredTable | null> {
    const live = this.find(id);
    if (this.#needs.peers) await live?.refresh();
    return live ?? this.#load(id);
  }

  async #load(id: string): Promise<StoredTable | null> {
    const { store } = this.#needs;
    try {
      return await loadTable(store.read, id);
    } catch (error) {
      // With its summary, the lists would go on offering a game that cannot be opened.
      if (error instanceof StoreDamaged) await store.write((db) => dropSummary(db, id)).catch(() => {});
      throw error;
    }
  }

  async open(id: string): Promise<LiveTable | null> {
    const stored = await this.peek(id);
    if (!stored) return null;
    // Someone else may have opened it while it was being read.
    const table = this.find(id) ?? new LiveTable(stored, this.#needs);
    this.#entries.set(id, { table, usedAt: this.#needs.clock.now() });
    return table;
  }

  /** Notifies this process and every other. */
  async announce(notification: Notification): Promise<void> {
    this.#needs.peers?.send(notification);
    await this.#handle(notification);
  }

  announceChanged(tables: readonly string[]): void {
    for (const table of tables) this.announce({ type: 'changed', table }).catch(this.#needs.report);
  }

  receive(notification: Notification): void {
    this.#handle(notification).catch(this.#needs.report);
  }

  updatePresence(): void {
    for (const table of this.all) table.updatePresence();
  }

  async reconcile(): Promise<void> {
    const tables = this.all;
    const ids = tables.map(({ table }) => table.id);
    if (ids.length === 0 || this.#isReconciling) return;
    this.#isReconciling = true;
    const latest = await latestSeqs(this.#needs.store.read, ids).finally(() => {
      this.#isReconciling = false;
    });
    for (const { table } of tables) {
      const seq = latest.get(table.id);
      if (seq === undefined) this.receive({ type: 'deleted', table: table.id });
      else if (seq > table.seq) this.receive({ type: 'changed', table: table.id });
    }
  }

  async #handle(notification: Notification): Promise<void> {
    const live = this.find(notification.table);
    if (notification.type === 'changed') await live?.refresh();
    else if (notification.type === 'dismissed') live?.dismiss(notification.device, refusal('no-table'));
    else if (notification.type === 'audience') live?.updatePresence();
    else if (notification.type === 'preview') live?.showPreview(notification.preview);
    else if (notification.type === 'deleted') await this.#discard(notification.table);
  }

  async #discard(id: string): Promise<void> {
    const table = this.find(id);
    this.#entries.delete(id);
    await table?.close(refusal('no-table'));
  }

  async close(): Promise<void> {
    this.#cancelSweep?.();
    await Promise.all(this.all.map((table) => table.close()));
  }

  #dropIdleTables(): void {
    const { store, clock, limits } = this.#needs;
    const [now, idleMs] = [clock.now(), limits.idleSeconds * 1000];
    for (const [id, entry] of this.#entries) {
      if (entry.table.isWatched) entry.usedAt = now;
      else if (now - entry.usedAt >= idleMs) {
        keepSummary(store, entry.table);
        void this.#discard(id);
      }
    }
    this.#cancelSweep = clock.after(idleMs / 2, () => this.#dropIdleTables());
  }
}
