// The other processes that serve this room. They tell each other who is at which table, and when a table has changed.
// A message may be lost: the database alone says what happened and who is alive, and is asked on every beat.
import type { FastifyBaseLogger } from 'fastify';
import type { TableCard } from '../../protocol/api.ts';
import type { Roll } from '../tables/attendance.ts';

export type News =
  | { readonly type: 'changed' | 'deleted'; readonly table: string }
  | { readonly type: 'dismissed'; readonly table: string; readonly device: string }
  /** Null once nobody watches the table through the sender. */
  | { readonly type: 'roll'; readonly table: string; readonly roll: Roll | null };

type Message =
  | News
  | { readonly type: 'beat' }
  | { readonly type: 'ask'; readonly process: string }
  | { readonly type: 'rolls'; readonly rolls: readonly (readonly [table: string, roll: Roll])[] };

/** `count` numbers the sender's messages, so that a gap shows when one was lost. */
export type Envelope = Message & { readonly from: string; readonly count: number };

export interface Wire {
  /** This process's name. */
  readonly id: string;
  send(envelope: Envelope): void;
  /** Which processes are alive, found out without the wire. */
  living(): Promise<readonly string[]>;
}

export interface Listener {
  hear(news: News): void;
  /** `isInTouch` has changed. */
  takeAttendance(): void;
  /** Catches up with whatever was never heard of. */
  reconcile(): Promise<void>;
}

interface Peer {
  /** Null while some of its rolls may have been missed. */
  count: number | null;
  silentBeats: number;
  readonly rolls: Map<string, Roll>;
}

export const BEAT_MS = 1000;
const BEATS_TO_DOUBT = 2;
const BEATS_TO_GIVE_UP = 5;

export class Peers {
  /** False while a process lives but is not heard. Anyone might be connected to it, so nobody counts as absent. */
  isInTouch = true;
  readonly #id: string;
  readonly #wire: Wire;
  readonly #log: Pick<FastifyBaseLogger, 'info' | 'warn'>;
  readonly #peers = new Map<string, Peer>();
  readonly #ownRolls = new Map<string, Roll>();
  #listener: Listener | null = null;
  #count = 0;

  constructor(wire: Wire, log: Pick<FastifyBaseLogger, 'info' | 'warn'>) {
    this.#id = wire.id;
    this.#wire = wire;
    this.#log = log;
  }

  listen(listener: Listener): void {
    this.#listener = listener;
  }

  rollsAt(table: string): Roll[] {
    return [...this.#peers.values()].flatMap(({ rolls }) => rolls.get(table) ?? []);
  }

  get lobby(): TableCard[] {
    return [...this.#peers.values()].flatMap(({ rolls }) => [...rolls.values()].flatMap(({ card }) => card ?? []));
  }

  /** Whether this process is the first, in an order that all agree on, of those that hold a table. */
  leads(table: string): boolean {
    return [...this.#peers].every(([id, { rolls }]) => id > this.#id || !rolls.has(table));
  }

  tell(news: News): void {
    if (news.type === 'roll') {
      if (JSON.stringify(news.roll) === JSON.stringify(this.#ownRolls.get(news.table) ?? null)) return;
      keep(this.#ownRolls, news.table, news.roll);
    }
    this.#send(news);
  }

  /** Call every `BEAT_MS`. */
  async beat(): Promise<void> {
    this.#send({ type: 'beat' });
    for (const peer of this.#peers.values()) peer.silentBeats++;
    const living = await this.#wire.living();
    for (const [id, peer] of this.#peers) {
      if (peer.silentBeats <= BEATS_TO_GIVE_UP || living.includes(id)) continue;
      this.#peers.delete(id);
      this.#log.warn({ peer: id }, 'another process has gone');
      for (const table of peer.rolls.keys()) this.#listener?.hear({ type: 'roll', table, roll: null });
    }
    const wasInTouch = this.isInTouch;
    this.isInTouch = [...this.#peers.values()].every(
      (peer) => peer.count !== null && peer.silentBeats <= BEATS_TO_DOUBT,
    );
    if (this.isInTouch !== wasInTouch) {
      this.#log.warn(this.isInTouch ? 'in touch with every process again' : 'out of touch with another process');
      this.#listener?.takeAttendance();
    }
    await this.#listener?.reconcile();
  }

  receive({ from, count, ...message }: Envelope): void {
    const peer = this.#peers.get(from) ?? this.#meet(from);
    peer.silentBeats = 0;
    const wasInStep = peer.count !== null;
    peer.count = message.type === 'rolls' || peer.count === count - 1 ? count : null;
    // Asked again on each beat, in case the question or its answer was lost too.
    if (peer.count === null && (wasInStep || message.type === 'beat')) this.#send({ type: 'ask', process: from });

    if (message.type === 'ask') {
      if (message.process === this.#id) this.#send({ type: 'rolls', rolls: [...this.#ownRolls] });
    } else if (message.type === 'rolls') {
      const rolls = new Map(message.rolls);
      for (const table of new Set([...peer.rolls.keys(), ...rolls.keys()])) {
        this.#pass(peer, { type: 'roll', table, roll: rolls.get(table) ?? null });
      }
    } else if (message.type !== 'beat') this.#pass(peer, message);
  }

  #meet(id: string): Peer {
    const peer: Peer = { count: 0, silentBeats: 0, rolls: new Map() };
    this.#peers.set(id, peer);
    this.#log.info({ peer: id }, 'another process has joined');
    // So that a process which has just started learns of this one at once.
    this.#send({ type: 'beat' });
    return peer;
  }

  #pass(peer: Peer, news: News): void {
    if (news.type === 'roll') keep(peer.rolls, news.table, news.roll);
    this.#listener?.hear(news);
  }

  #send(message: Message): void {
    this.#wire.send({ ...message, from: this.#id, count: ++this.#count });
  }
}

function keep(rolls: Map<string, Roll>, table: string, roll: Roll | null): void {
  if (roll) rolls.set(table, roll);
  else rolls.delete(table);
}
