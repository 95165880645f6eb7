// The other processes that serve this room. They pass on the room's announcements, and tell each other who follows which log.
// Messages can be lost. So on every heartbeat, the database is asked which processes are alive.

import type { TableCard } from '../../protocol/api.ts';
import { TOPICS } from '../../protocol/events.ts';
import type { Announcement, Peers } from '../../room/dependencies.ts';
import type { Audience } from '../../room/logs/presence.ts';

type Message =
  | Announcement
  /** Null once nobody follows the log through the sender. */
  | { readonly type: 'audience'; readonly log: string; readonly audience: Audience | null }
  | { readonly type: 'heartbeat' }
  /** Asks one process to send all its audiences again. */
  | { readonly type: 'ask'; readonly process: string }
  | { readonly type: 'audiences'; readonly audiences: readonly (readonly [log: string, audience: Audience])[] };

/** `count` numbers the sender's messages, so that a gap shows when one was lost. */
export type Envelope = Message & { readonly from: string; readonly count: number };

export interface PeerTransport {
  /** This process's name. */
  readonly id: string;
  send(envelope: Envelope): void;
  /** The live processes, read from the database, not from the messages. */
  liveProcesses(): Promise<readonly string[]>;
}

export interface PeerListener {
  hear(announcement: Announcement): void;
  /** Who follows this log elsewhere has changed. Without one, `hearsAll` has. */
  updatePresence(log?: string): void;
}

interface Logger {
  info(fields: object, message: string): void;
  warn(fields: object, message: string): void;
}

interface Peer {
  /** The number of its last message, or null while some of its audiences may have been missed. */
  count: number | null;
  missedHeartbeats: number;
  readonly audiences: Map<string, Audience>;
}

export const HEARTBEAT_MS = 1000;
const HEARTBEATS_UNTIL_UNHEARD = 2;
const HEARTBEATS_UNTIL_GONE = 5;

export class PeerNetwork implements Peers {
  hearsAll = true;
  readonly #transport: PeerTransport;
  readonly #logger: Logger | undefined;
  readonly #peers = new Map<string, Peer>();
  readonly #ownAudiences = new Map<string, Audience>();
  #listener: PeerListener | null = null;
  #count = 0;

  constructor(transport: PeerTransport, logger?: Logger) {
    this.#transport = transport;
    this.#logger = logger;
  }

  listen(listener: PeerListener): void {
    this.#listener = listener;
  }

  audiencesAt(log: string): Audience[] {
    return [...this.#peers.values()].flatMap(({ audiences }) => audiences.get(log) ?? []);
  }

  get lobby(): TableCard[] {
    const audiences = [...this.#peers.values()].flatMap((peer) => [...peer.audiences.values()]);
    return audiences.flatMap(({ card }) => card ?? []);
  }

  /** Of the processes that have followers of a log, the one with the lowest name leads it. */
  leads(log: string): boolean {
    return [...this.#peers].every(([id, { audiences }]) => id > this.#transport.id || !audiences.has(log));
  }

  send(announcement: Announcement): void {
    this.#send(announcement);
  }

  setAudience(log: string, audience: Audience | null): void {
    if (JSON.stringify(audience) === JSON.stringify(this.#ownAudiences.get(log) ?? null)) return;
    putAudience(this.#ownAudiences, log, audience);
    this.#send({ type: 'audience', log, audience });
  }

  /** Call every `HEARTBEAT_MS`. */
  async heartbeat(): Promise<void> {
    this.#send({ type: 'heartbeat' });
    for (const peer of this.#peers.values()) peer.missedHeartbeats++;
    const live = await this.#transport.liveProcesses();
    for (const [id, peer] of this.#peers) {
      if (peer.missedHeartbeats <= HEARTBEATS_UNTIL_GONE || live.includes(id)) continue;
      this.#peers.delete(id);
      this.#logger?.warn({ peer: id }, 'another process has gone');
      for (const log of [...peer.audiences.keys()]) this.#hearAudience(peer, log, null);
    }
    const isHeard = (peer: Peer): boolean => peer.count !== null && peer.missedHeartbeats <= HEARTBEATS_UNTIL_UNHEARD;
    const hearsAll = [...this.#peers.values()].every(isHeard);
    if (hearsAll !== this.hearsAll) {
      this.hearsAll = hearsAll;
      this.#logger?.warn({}, hearsAll ? 'in touch with every process again' : 'out of touch with another process');
      this.#listener?.updatePresence();
    }
  }

  receive({ from, count, ...message }: Envelope): void {
    const peer = this.#peers.get(from) ?? this.#addPeer(from);
    peer.missedHeartbeats = 0;
    const hadGap = peer.count === null;
    const isComplete = message.type === 'audiences' || peer.count === count - 1;
    peer.count = isComplete ? count : null;
    // After a gap, ask at once. Ask again on each heartbeat, in case the question or its answer was lost too.
    if (!isComplete && (!hadGap || message.type === 'heartbeat')) this.#send({ type: 'ask', process: from });

    if (message.type === 'ask') {
      if (message.process === this.#transport.id) this.#send({ type: 'audiences', audiences: [...this.#ownAudiences] });
    } else if (message.type === 'audiences') {
      // Its announcements may have been missed too.
      if (hadGap) for (const topic of TOPICS) this.#listener?.hear({ type: 'changed', topic });
      const audiences = new Map(message.audiences);
      for (const log of new Set([...peer.audiences.keys(), ...audiences.keys()])) {
        this.#hearAudience(peer, log, audiences.get(log) ?? null);
      }
    } else if (message.type === 'audience') this.#hearAudience(peer, message.log, message.audience);
    else if (message.type !== 'heartbeat') this.#listener?.hear(message);
  }

  #addPeer(id: string): Peer {
    const peer: Peer = { count: 0, missedHeartbeats: 0, audiences: new Map() };
    this.#peers.set(id, peer);
    this.#logger?.info({ peer: id }, 'another process has joined');
    // A process that has just started learns of this one at once.
    this.#send({ type: 'heartbeat' });
    return peer;
  }

  #hearAudience(peer: Peer, log: string, audience: Audience | null): void {
    const wasInLobby = Boolean(peer.audiences.get(log)?.card);
    putAudience(peer.audiences, log, audience);
    this.#listener?.updatePresence(log);
    // A process that has gone cannot say so itself.
    if (wasInLobby && !audience) this.#listener?.hear({ type: 'changed', topic: 'lobby' });
  }

  #send(message: Message): void {
    this.#transport.send({ ...message, from: this.#transport.id, count: ++this.#count });
  }
}

function putAudience(audiences: Map<string, Audience>, log: string, audience: Audience | null): void {
  if (audience) audiences.set(log, audience);
  else audiences.delete(log);
}
