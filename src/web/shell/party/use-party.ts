import '../../locales/later/party.ts';
import { useEffect, useMemo } from 'react';
import type { PartyCommand } from '../../../protocol/party/commands.ts';
import { foldParty } from '../../../protocol/party/fold.ts';
import type { Match, Party } from '../../../protocol/party/party.ts';
import type { RefusalCode } from '../../../protocol/refusals.ts';
import { backend } from '../../backend/index.ts';
import { loadView } from '../../games/registry.ts';
import type { GameView } from '../game-view.ts';
import { Store, useStore } from '../store.ts';
import { endGesture } from '../ui/one-gesture.ts';
import { orToast } from '../ui/toasts.tsx';

export interface PartySession {
  readonly party: Party;
  readonly view: GameView;
  readonly online: boolean;
  /** The room's clock at the latest answer. */
  readonly now: number;
  /** Resolves, once the party shows it, to whether it was done. A refusal has been shown to the player by then. */
  send(command: PartyCommand): Promise<boolean>;
}

const POLL_MS = 1000;
/** Trying again cannot help with these. */
const FINAL: readonly RefusalCode[] = ['no-party', 'removed', 'no-device', 'not-admitted', 'bad-request', 'cannot-run'];
/** How long a table stays on the screen after its last place is given. */
const RESULT_MS = 14_000;

/** Keeps a copy of one party up to date, by asking for its new records every second. */
class PartyFollower {
  /** Null until the party has arrived, and a code if it never will. */
  readonly session = new Store<PartySession | RefusalCode | null>(null);
  readonly #id: string;
  readonly #display: boolean;
  #latestRequest = 0;
  #timer: number | undefined;
  #isOpen = false;

  constructor(id: string, display: boolean) {
    this.#id = id;
    this.#display = display;
  }

  /** Returns the function that closes it again. */
  open(): () => void {
    // A request that was under way when the phone fell asleep may never be answered.
    const syncIfVisible = (): unknown => document.hidden || this.#sync();
    document.addEventListener('visibilitychange', syncIfVisible);
    this.#isOpen = true;
    void this.#sync();
    return () => {
      this.#isOpen = false;
      document.removeEventListener('visibilitychange', syncIfVisible);
      clearTimeout(this.#timer);
    };
  }

  readonly #send = async (command: PartyCommand): Promise<boolean> => {
    endGesture();
    const done = await orToast(backend.request('partyCommand', { id: this.#id, command }));
    await this.#sync();
    return done !== null;
  };

  async #sync(): Promise<void> {
    const request = ++this.#latestRequest;
    clearTimeout(this.#timer);
    const next = await this.#fetchNext();
    if (request !== this.#latestRequest || !this.#isOpen) return;
    this.session.set(next);
    if (typeof next !== 'string') this.#timer = window.setTimeout(() => this.#sync(), POLL_MS);
  }

  async #fetchNext(): Promise<PartySession | RefusalCode | null> {
    const shown = this.session.get();
    const known = typeof shown === 'string' ? null : shown;
    // The server may have been restored from a backup while it was away, so the whole log is read again.
    const base = known?.online ? known.party : null;
    const answer = await backend.request('syncParty', {
      id: this.#id,
      from: base ? base.seq + 1 : 0,
      display: this.#display,
    });
    if (!answer.ok) return FINAL.includes(answer.error.code) ? answer.error.code : known && { ...known, online: false };
    const party = foldParty(answer.value.records, base);
    // A browser never fetches a failed module again, so only reloading the page can help.
    const view = await loadView(party.plan.game).catch(() => null);
    return view
      ? { party, view, online: party.seq === answer.value.seq, now: answer.value.now, send: this.#send }
      : 'unreachable';
  }
}

export function useParty(id: string, display = false): PartySession | RefusalCode | null {
  const follower = useMemo(() => new PartyFollower(id, display), [id, display]);
  useEffect(() => follower.open(), [follower]);
  return useStore(follower.session);
}

export interface ShownMatch extends Match {
  readonly table: string;
  /** From 1, among the tables of its round. */
  readonly number: number;
}

/** The latest round's tables that are playing, or have only just ended. */
export function matchesOnShow({ party, now }: PartySession): ShownMatch[] {
  const matches = party.endedEarly ? [] : (party.rounds.at(-1)?.matches ?? []);
  return matches
    .filter((match): match is Match & { table: string } => match.table !== null)
    .map((match, index) => ({ ...match, number: index + 1 }))
    .filter(({ decidedAt }) => decidedAt === null || now < decidedAt + RESULT_MS);
}
