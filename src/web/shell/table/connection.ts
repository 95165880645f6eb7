import { foldRecord, foldRecords } from '../../../protocol/fold.ts';
import { type Answer, type RefusalCode, refuse } from '../../../protocol/refusals.ts';
import type { Command, Display, Presence, Preview, Sync } from '../../../protocol/socket.ts';
import type { Table, TableRecord } from '../../../protocol/table.ts';
import type { TableLink } from '../../backend/backend.ts';
import { backend } from '../../backend/index.ts';
import { viewOf } from '../../games/registry.ts';
import type { GameView } from '../game-view.ts';
import { Store } from '../store.ts';

export interface TableSnapshot {
  readonly view: GameView;
  readonly table: Table;
  readonly presence: Presence;
  /** The latest from another screen. It is out of date unless `after` is the game's `seq`. */
  readonly preview: Preview | null;
  readonly online: boolean;
  /** The room's clock minus this device's. */
  readonly clockOffset: number;
  /** Why the table cannot go on by itself. */
  readonly trouble: RefusalCode | null;
}

const RETRY_MS = { first: 300, longest: 2000 };
/** How long a link may take to answer after the page becomes visible, before it is replaced. */
const WAKE_CHECK_MS = 3000;
/** How long a command whose link was lost waits for the next link. */
const RESEND_WITHIN_MS = 8000;
const PREVIEW_EVERY_MS = 100;
/** Trying again cannot help with these. */
const FINAL: readonly RefusalCode[] = [
  'no-table',
  'removed',
  'no-device',
  'not-admitted',
  'too-many-tabs',
  'bad-request',
  'cannot-run',
  'damaged',
];

/** The room ignores a second copy of these. */
const SAFE_TO_RESEND: readonly Command['type'][] = ['act', 'start', 'play-on', 'restart', 'autopilot'];

/** Keeps a copy of one table up to date. Whenever its link fails in any way, it opens a new one. */
export class TableConnection {
  /** Null until the table has arrived, and a code if it never will. */
  readonly snapshot = new Store<TableSnapshot | RefusalCode | null>(null);
  readonly #id: string;
  readonly #display: Display | undefined;
  /** The preview that waits for its turn to be sent. */
  #unsentPreview: Preview | null = null;
  #isOpen = false;
  #link: TableLink | null = null;
  /** What arrived while the log was on its way. Null once the log is here. */
  #early: { records: TableRecord[]; presence?: Presence } | null = null;
  #retryTimer: number | undefined;
  #retryMs = RETRY_MS.first;

  constructor(id: string, display?: Display) {
    this.#id = id;
    this.#display = display;
  }

  /** Returns the function that closes it again. */
  open(): () => void {
    const checkIfVisible = (): unknown => document.hidden || this.#checkLink();
    document.addEventListener('visibilitychange', checkIfVisible);
    this.#isOpen = true;
    void this.#connect();
    return () => {
      this.#isOpen = false;
      document.removeEventListener('visibilitychange', checkIfVisible);
      clearTimeout(this.#retryTimer);
      this.#closeLink();
    };
  }

  /**
   * A tap just after a phone wakes goes to a link that is already dead, so it is sent again on the next one.
   * Nothing is queued while the player can see that they are offline.
   */
  async send(command: Command): Answer<{ seq: number }> {
    const reply = await this.#sendOnce(command);
    if (reply) return reply;
    const resends = this.#isOpen && SAFE_TO_RESEND.includes(command.type) && (await this.#comesBackOnline());
    // The screen can close before the answer comes, as it does after a restart. `stale` shows no message.
    if (!this.#isOpen) return refuse('stale');
    return (resends && (await this.#sendOnce(command))) || refuse('unreachable');
  }

  /** Of previews in quick succession, only the last is sent. */
  readonly sendPreview = (preview: Preview): void => {
    const isWaiting = this.#unsentPreview !== null;
    this.#unsentPreview = preview;
    if (isWaiting) return;
    setTimeout(() => {
      if (this.#unsentPreview && this.#isOnline) this.#link?.preview(this.#unsentPreview);
      this.#unsentPreview = null;
    }, PREVIEW_EVERY_MS);
  };

  get #current(): TableSnapshot | null {
    const snapshot = this.snapshot.get();
    return typeof snapshot === 'object' ? snapshot : null;
  }

  get #isOnline(): boolean {
    return this.#current?.online === true;
  }

  /** Null if the link was lost before it answered. */
  async #sendOnce(command: Command): Promise<Awaited<Answer<{ seq: number }>> | null> {
    const link = this.#link;
    if (!link || !this.#isOnline) return refuse('unreachable');
    const reply = await link.command(command);
    if (reply.ok || reply.error.code !== 'unreachable') return reply;
    this.#fail(link, 'unreachable');
    return null;
  }

  #comesBackOnline(): Promise<boolean> {
    return new Promise((resolve) => {
      const finish = (): void => {
        unsubscribe();
        clearTimeout(timer);
        resolve(this.#isOnline);
      };
      const unsubscribe = this.snapshot.subscribe(() => this.#isOnline && finish());
      const timer = setTimeout(finish, RESEND_WITHIN_MS);
    });
  }

  /**
   * Asks for the log from the last record that this copy has. If the room no longer has that very record, it was
   * restored from a backup, and the whole log is fetched.
   */
  async #catchUp(link: TableLink): Promise<{ reply: Awaited<Answer<Sync>>; known: Table | null }> {
    const known = this.#current?.table ?? null;
    const reply = await link.watch(known?.seq ?? 0, this.#display);
    if (!reply.ok || !known || reply.value.records[0]?.at === known.updatedAt) return { reply, known };
    return { reply: await link.watch(0, this.#display), known: null };
  }

  async #connect(): Promise<void> {
    const early: { records: TableRecord[]; presence?: Presence } = { records: [] };
    const link = backend.openLink(this.#id, {
      record: (_, record) => this.#link === link && this.#receive(link, record),
      presence: (_, presence) => {
        if (this.#early) early.presence = presence;
        else this.#update({ presence });
      },
      preview: (_, preview) => this.#update({ preview }),
      trouble: (_, { code }) => (FINAL.includes(code) ? this.#fail(link, code) : this.#update({ trouble: code })),
      closed: (reason) => this.#fail(link, reason),
    });
    this.#link = link;
    this.#early = early;

    const { reply, known } = await this.#catchUp(link);
    if (!reply.ok) return this.#fail(link, reply.error.code);
    const clockOffset = reply.value.now - Date.now();
    const view = this.#current?.view ?? (await viewOf(reply.value.records).catch(() => 'failed' as const));
    if (this.#link !== link) return;
    if (!view) return this.#fail(link, 'no-table');
    // A browser never fetches a failed module again, so only reloading the page can help.
    if (view === 'failed') return this.#stop('unreachable');

    this.#early = null;
    this.#retryMs = RETRY_MS.first;
    const table = foldRecords(view.rules, reply.value.records.slice(known ? 1 : 0), known);
    const presence = early.presence ?? reply.value.presence;
    this.snapshot.set({ view, table, presence, preview: null, online: true, clockOffset, trouble: null });
    for (const record of early.records) this.#receive(link, record);
  }

  /** After a phone has slept, a dead socket still looks open. The only way to find out is to use it. */
  async #checkLink(): Promise<void> {
    const [link, current] = [this.#link, this.#current];
    if (!link || !current?.online) return;
    const timer = setTimeout(() => this.#fail(link, 'unreachable'), WAKE_CHECK_MS);
    const reply = await link.watch(current.table.seq + 1, this.#display);
    clearTimeout(timer);
    if (!reply.ok) this.#fail(link, reply.error.code);
    else for (const record of reply.value.records) this.#receive(link, record);
  }

  #receive(link: TableLink, record: TableRecord): void {
    const current = this.#current;
    if (this.#early) this.#early.records.push(record);
    else if (!current || record.seq <= current.table.seq) return;
    else if (record.seq > current.table.seq + 1) this.#fail(link, 'stale');
    else this.#update({ table: foldRecord(current.view.rules, current.table, record), trouble: null });
  }

  #fail(link: TableLink, reason: RefusalCode): void {
    if (this.#link !== link) return;
    if (FINAL.includes(reason)) {
      this.#stop(reason);
      return;
    }
    this.#closeLink();
    this.#update({ online: false });
    this.#retryTimer = window.setTimeout(() => this.#connect(), this.#retryMs);
    this.#retryMs = Math.min(2 * this.#retryMs, RETRY_MS.longest);
  }

  #stop(reason: RefusalCode): void {
    this.#closeLink();
    this.snapshot.set(reason);
  }

  #closeLink(): void {
    const link = this.#link;
    this.#link = null;
    link?.close();
  }

  #update(changes: Partial<TableSnapshot>): void {
    if (this.#current) this.snapshot.set({ ...this.#current, ...changes });
  }
}
