import { refusal } from '../../protocol/refusals.ts';
import { LiveTable, type Surroundings } from './live-table.ts';
import { loadTable, type StoredTable } from './storage.ts';

interface Entry {
  readonly table: LiveTable;
  usedAt: number;
}

/** The tables that are in memory. One is loaded when someone comes to it, and dropped when all have gone. */
export class LiveTables {
  readonly #world: Surroundings;
  readonly #entries = new Map<string, Entry>();
  readonly #sweeper: NodeJS.Timeout;

  constructor(world: Surroundings) {
    this.#world = world;
    this.#sweeper = setInterval(() => this.#sweep(), (world.limits.idleSeconds * 1000) / 2).unref();
  }

  get all(): LiveTable[] {
    return [...this.#entries.values()].map(({ table }) => table);
  }

  find(id: string): LiveTable | undefined {
    return this.#entries.get(id)?.table;
  }

  /** A table as it stands, without bringing it to life. */
  async peek(id: string): Promise<StoredTable | null> {
    return this.find(id) ?? loadTable(this.#world.database.read, id);
  }

  async open(id: string): Promise<LiveTable | null> {
    const stored = await this.peek(id);
    if (!stored) return null;
    // Someone else may have opened it while it was being read.
    const table = this.find(id) ?? new LiveTable(stored, this.#world);
    this.#entries.set(id, { table, usedAt: Date.now() });
    return table;
  }

  /** For a table that has been deleted. */
  async discard(id: string): Promise<void> {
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
      else if (now - entry.usedAt >= this.#world.limits.idleSeconds * 1000) void this.discard(id);
    }
  }
}
