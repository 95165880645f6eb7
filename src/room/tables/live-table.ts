import { ok, unwrap } from '../../basics/result.ts';
import type { Game, Level } from '../../games/game.ts';
import type { TableCard } from '../../protocol/api.ts';
import { foldRecord } from '../../protocol/fold.ts';
import { isContest } from '../../protocol/places.ts';
import { type Answer, type Refusal, refusal, refuse } from '../../protocol/refusals.ts';
import type { Command, Presence, Preview, Sync, TableEvents } from '../../protocol/socket.ts';
import type { Change, Table, TableRecord } from '../../protocol/table.ts';
import { isRemoved, seatedPlayers, seatToAct, statusOf } from '../../protocol/table-queries.ts';
import type { Dependencies } from '../dependencies.ts';
import { WriteUnconfirmed } from '../dependencies.ts';
import type { Device } from '../players/device.ts';
import { refusalFor } from '../requests.ts';
import { readRecords } from '../store/logs.ts';
import type { Queries } from '../store/schema.ts';
import { type AutoStep, nextAutoStep } from './auto-steps.ts';
import { decide } from './commands/decide.ts';
import { arrange, type Decision } from './commands/decision.ts';
import { createRematch, forfeitAbandonedGames } from './create-table.ts';
import { PresenceTracker, type Watcher } from './presence.ts';
import { cardOf, isPlainAction, makeRecord, type SaveStatus, type StoredTable, saveRecord } from './save-record.ts';

export interface TableDependencies extends Dependencies {
  /** Called with the other tables that a record of this one has changed. */
  announceChanged(tables: readonly string[]): void;
}

/** How long a table waits before it tries an automatic step again, after a failure. */
const RETRY_MS = 2000;
/** How long a process that does not lead a table waits before an automatic step. If both try, the log takes only one. */
const FOLLOWER_DELAY_MS = 1500;

/** Telling everyone in a crowd about each arrival would cost the cube of its size, so arrivals are told together. */
const CROWD = { watchers: 16, presenceEveryMs: 1000 };

/** A table in memory. It handles one thing at a time, and sends a record to its watchers only after it is stored. */
export class LiveTable implements StoredTable {
  readonly game: Game;
  table: Table;
  readonly #needs: TableDependencies;
  readonly #presence = new PresenceTracker();
  #queue: Promise<unknown> = Promise.resolve();
  #cancelTimer: (() => void) | undefined;
  #cancelPresence: (() => void) | undefined;
  #isRunningStep = false;
  #closed = false;

  constructor({ game, table }: StoredTable, needs: TableDependencies) {
    this.game = game;
    this.table = table;
    this.#needs = needs;
  }

  get isWatched(): boolean {
    return this.#presence.watchers.size > 0;
  }

  /** Those that watch through this process. */
  get devices(): Device[] {
    return this.#presence.ownDevices;
  }

  /** A listed table is in the lobby only while a participant is there. Once they leave, it is their private saved game. */
  get lobbyCard(): TableCard | null {
    const { game, table } = this;
    const isOpen = table.listed && !table.successor && statusOf(game, table) !== 'over';
    return isOpen && this.#presence.attendedSince !== null ? cardOf(this) : null;
  }

  /** Gives the records from `from` on. Later ones reach the watcher as events. */
  addWatcher(watcher: Watcher, from: number): Promise<Sync> {
    const { store, clock } = this.#needs;
    this.#presence.watchers.add(watcher);
    const presence = this.updatePresence();
    return this.#enqueue(async () => {
      await this.#readNewRecords();
      return { records: await readRecords<TableRecord>(store.read, this.table.id, from), presence, now: clock.now() };
    });
  }

  removeWatcher(watcher: Watcher): void {
    if (this.#presence.watchers.delete(watcher)) this.updatePresence();
  }

  /** Dismisses every tab of one device. */
  dismiss(device: string, reason: Refusal): void {
    for (const watcher of this.#presence.watchers) if (watcher.device.id === device) watcher.dismiss(reason);
  }

  /** Reads whatever another writer has appended. */
  async refresh(): Promise<void> {
    await this.#enqueue(() => this.#readNewRecords());
  }

  updatePresence(): Presence {
    const { peers, clock } = this.#needs;
    this.#presence.update(this.table, peers?.audiencesAt(this.table.id) ?? [], peers?.hearsAll ?? true, clock.now());
    const presence = this.#presence.describe(this.table);
    if (this.#presence.watchers.size <= CROWD.watchers) this.#broadcast('presence', this.table.id, presence);
    else this.#cancelPresence ??= clock.after(CROWD.presenceEveryMs, () => this.#sendPresenceToCrowd());
    this.#scheduleStep();
    this.#sendAudience();
    return presence;
  }

  command(device: Device, command: Command): Answer<{ seq: number }> {
    const { limits, random, ids } = this.#needs;
    return this.#commit(() => {
      const { game, table } = this;
      if (isRemoved(device.held, table)) return refuse('removed');
      return decide({ game, table, device, present: this.#presence.present, limits, random, ids }, command);
    });
  }

  showPreview(preview: Preview, except?: Watcher): void {
    const others = [...this.#presence.watchers].filter((watcher) => watcher !== except);
    const connections = others.map(({ connection }) => connection.id);
    if (connections.length > 0) this.#needs.send(connections, 'preview', this.table.id, preview);
  }

  /** Finishes what is under way, and starts nothing more. */
  async close(reason?: Refusal): Promise<void> {
    this.#closed = true;
    this.#cancelTimer?.();
    this.#cancelPresence?.();
    if (reason) for (const watcher of this.#presence.watchers) watcher.dismiss(reason);
    await this.#queue;
  }

  #broadcast<Name extends keyof TableEvents>(name: Name, ...event: Parameters<TableEvents[Name]>): void {
    const connections = Array.from(this.#presence.watchers, ({ connection }) => connection.id);
    if (connections.length > 0) this.#needs.send(connections, name, ...event);
  }

  #sendPresenceToCrowd(): void {
    this.#cancelPresence = undefined;
    this.#broadcast('presence', this.table.id, this.#presence.describe(this.table));
  }

  #sendAudience(): void {
    if (!this.#needs.peers) return;
    const { ownDevices: devices, ownDisplay: display, attendedSince } = this.#presence;
    const audience = this.isWatched ? { devices, display, attendedSince, card: this.lobbyCard } : null;
    this.#needs.peers.send({ type: 'audience', table: this.table.id, audience });
  }

  #enqueue<Value>(task: () => Promise<Value>): Promise<Value> {
    const result = this.#queue.then(task);
    this.#queue = result.catch(() => {});
    return result;
  }

  /** After a conflict the table has changed, so the decision is made again. */
  #commit(makeDecision: () => Decision): Answer<{ seq: number }> {
    return this.#enqueue(async () => {
      for (;;) {
        if (this.#closed) return refuse('unreachable');
        const decision = makeDecision();
        const changesNothing = !decision.ok || decision.value === null;
        // With other processes, this copy may be stale. Reload it before refusing.
        if (changesNothing && this.#needs.peers && (await this.#readNewRecords())) continue;
        if (!decision.ok) return decision;
        const status = decision.value ? await this.#append(decision.value) : 'saved';
        if (status === 'no-prop') return refuse(status);
        if (status === 'saved') return ok({ seq: this.table.seq });
        await this.#readNewRecords();
      }
    });
  }

  async #append(change: Change): Promise<SaveStatus> {
    const { store, clock, peers, announceChanged } = this.#needs;
    const { record, after } = makeRecord(this, change, clock.now());
    const save = async (db: Queries): Promise<{ status: SaveStatus; others: string[] }> => {
      const saved = await saveRecord(db, this, after, record);
      return { status: saved, others: saved === 'saved' ? await this.#changeOtherTables(db, after, record) : [] };
    };
    const kind = isPlainAction(this.table, after, record) ? 'independent' : undefined;
    const { status, others } = await store.write(save, kind).catch((error) => {
      if (error instanceof WriteUnconfirmed) this.#refreshWhenPossible();
      throw error;
    });
    if (status !== 'saved') return status;
    peers?.send({ type: 'changed', table: after.id });
    announceChanged(others);
    this.#publish(after, record);
    return status;
  }

  /** Shows the watchers a record that was stored after all. */
  #refreshWhenPossible(): void {
    this.#needs.clock.after(RETRY_MS, () => {
      if (!this.#closed) this.refresh().catch(() => this.#refreshWhenPossible());
    });
  }

  /** In the record's own transaction. Returns the ids of the existing tables that it changed. */
  async #changeOtherTables(db: Queries, table: Table, record: TableRecord): Promise<string[]> {
    const { game } = this;
    if (record.type === 'arrange' && record.changes.successor) return createRematch(db, this.#needs, { game, table });
    if (record.type !== 'start' || !table.ranked) return [];
    // One player at a time, so that an unfinished game between two of them is left alone.
    const forfeited: string[] = [];
    for (const player of seatedPlayers(table))
      forfeited.push(...(await forfeitAbandonedGames(db, this.#needs, game, [player], table.id)));
    return forfeited;
  }

  /** Resolves to whether there were any. */
  async #readNewRecords(): Promise<boolean> {
    const records = await readRecords<TableRecord>(this.#needs.store.read, this.table.id, this.table.seq + 1);
    for (const record of records) this.#publish(foldRecord(this.game, this.table, record), record);
    return records.length > 0;
  }

  #publish(table: Table, record: TableRecord): void {
    this.table = table;
    this.#broadcast('record', table.id, record);
    if (record.type !== 'arrange') {
      this.#scheduleStep();
      this.#sendAudience();
      return;
    }
    for (const watcher of this.#presence.watchers) {
      if (isRemoved(watcher.device.held, table)) watcher.dismiss(refusal('removed'));
    }
    this.updatePresence();
  }

  #nextStep(): AutoStep | null {
    if (this.#closed || !this.isWatched) return null;
    return nextAutoStep(this.game, this.table, this.#presence, this.#needs.limits);
  }

  #scheduleStep(shortestDelay = 0): void {
    const { clock, peers } = this.#needs;
    this.#cancelTimer?.();
    const step = !this.#isRunningStep && this.#nextStep();
    if (!step) return;
    const followerDelay = peers?.leads(this.table.id) === false ? FOLLOWER_DELAY_MS : 0;
    const delay = Math.max(step.at - clock.now(), shortestDelay) + followerDelay;
    this.#cancelTimer = clock.after(delay, () => this.#runStep(step));
  }

  async #runStep(step: AutoStep): Promise<void> {
    this.#isRunningStep = true;
    let delay = 0;
    try {
      await this.#commitStep(step);
    } catch (error) {
      if (this.#closed) return;
      this.#broadcast('trouble', this.table.id, refusalFor(error, this.#needs.report));
      delay = RETRY_MS;
    }
    this.#isRunningStep = false;
    this.#scheduleStep(delay);
  }

  /** A bot thinks outside the queue. A person may act, undo or come back meanwhile, so the step is checked again. */
  async #commitStep(step: AutoStep): Promise<void> {
    const { clock, random } = this.#needs;
    const state = this.table.play?.state;
    const intent = step.type === 'play' ? await this.#botIntent(state, step.level) : '';
    await this.#commit(() => {
      const due = this.#nextStep();
      if (due?.type !== step.type || due.at > clock.now()) return ok(null);
      if (due.type === 'pass-ownership') return arrange({ owner: due.heir });
      if (this.table.play?.state !== state) return ok(null);
      const { action } = unwrap(this.game.resolve(state, intent, random));
      // A contest waits for a person only once. After that, the stand-in plays at once until they take their seat back.
      const seat = seatToAct(this.game, this.table);
      const takesOver = isContest(this.table) && seat?.kind === 'human';
      return ok({ type: 'act', action, by: 'bot', ...(takesOver && { takesOver }) });
    });
  }

  async #botIntent(state: unknown, level: Level): Promise<string> {
    const { game } = this;
    const withProps = seatToAct(game, this.table)?.kind === 'bot';
    const onlyThrows = game.awaitsChance?.(state) && !(withProps && game.props?.mayUse(state));
    if (onlyThrows) return game.choose(state, level, this.#needs.random, false);
    return this.#needs.bots.choose({ game: game.id, state, level, withProps });
  }
}
