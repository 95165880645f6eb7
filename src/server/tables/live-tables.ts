import type { TableCard } from '../../protocol/api.ts';
import { refusal } from '../../protocol/refusals.ts';
import type { Listener, News } from '../cluster/peers.ts';
import { latestSeqs } from '../store/logs.ts';
import { LiveTable, type Surroundings } from './live-table.ts';
import { loadTable, type StoredTable } from './storage.ts';

interface Entry {
  readonly table: LiveTable;
  usedAt: number;
}

/** The tables that are in memory. One is loaded when someone comes to it, and dropped when all have gone. */
export class LiveTables implements Listener {
  readonly #world: Surroundings;
  readonly #entries = new Map<string, Entry>();
  readonly #sweeper: NodeJS.Timeout;
  #isReconciling = false;

  constructor(world: Surroundings) {
    this.#world = world;
    this.#sweeper = setInterval(() => this.#sweep(), (world.limits.idleSeconds * 1000) / 2).unref();
    world.peers?.listen(this);
  }

  get all(): LiveTable[] {
    return [...this.#entries.values()].map(({ table }) => table);
  }

  get lobby(): TableCard[] {
    const cards = [...(this.#world.peers?.lobby ?? []), ...this.all.flatMap(({ lobbyCard }) => lobbyCard ?? [])];
    return [...new Map(cards.map((card) => [card.id, card])).values()];
  }

  find(id: string): LiveTable | undefined {
    return this.#entries.get(id)?.table;
  }

  /** A table as it stands, without bringing it to life. */
  async peek(id: string): Promise<StoredTable | null> {
    const live = this.find(id);
    if (this.#world.peers) await live?.refresh();
    return live ?? loadTable(this.#world.database.read, id);
  }

  async open(id: string): Promise<LiveTable | null> {
    const stored = await this.peek(id);
    if (!stored) return null;
    // Someone else may have opened it while it was being read.
    const table = this.find(id) ?? new LiveTable(stored, this.#world);
    this.#entries.set(id, { table, usedAt: Date.now() });
    return table;
  }

  /** To this process and to every other. */
  async announce(news: News): Promise<void> {
    this.#world.peers?.tell(news);
    await this.#act(news);
  }

  hear(news: News): void {
    this.#act(news).catch(this.#world.report);
  }

  takeAttendance(): void {
    for (const table of this.all) table.takeAttendance();
  }

  async reconcile(): Promise<void> {
    const tables = this.all;
    const ids = tables.map(({ table }) => table.id);
    if (ids.length === 0 || this.#isReconciling) return;
    this.#isReconciling = true;
    const latest = await latestSeqs(this.#world.database.read, ids).finally(() => {
      this.#isReconciling = false;
    });
    for (const { table } of tables) {
      const seq = latest.get(table.id);
      if (seq === undefined || seq > table.seq)
        this.hear({ type: seq === undefined ? 'deleted' : 'changed', table: table.id });
    }
  }

  async #act(news: News): Promise<void> {
    const live = this.find(news.table);
    if (news.type === 'changed') await live?.refresh();
    else if (news.type === 'dismissed') live?.dismiss(news.device, refusal('no-table'));
    else if (news.type === 'roll') live?.takeAttendance();
    else if (news.type === 'deleted') await this.#discard(news.table);
  }

  async #discard(id: string): Promise<void> {
    const table = this.find(id);
    this.#entries.delete(id);
    await table?.close(refusal('no-table'));
  }

  async close(): Promise<void> {
    clearInterval(this.#sweeper);
    await Promise.all(this.all.map((table) => table.close()));
  }

  #sweep(): void {
    const now = Date.now();
    for (const [id, entry] of this.#entries) {
      if (entry.table.isWatched) entry.usedAt = now;
      else if (now - entry.usedAt >= this.#world.limits.idleSeconds * 1000) void this.#discard(id);
    }
  }
}
