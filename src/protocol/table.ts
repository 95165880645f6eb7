// A table is the fold of its records. The server stores them, and every browser folds the same ones.
import { type GameRules, type Level, type Occupant, stateAfter } from '../games/game.ts';

export const PACES = ['relaxed', 'normal', 'brisk', 'instant'] as const;
export type Pace = (typeof PACES)[number];
/** What each pace multiplies a game's show times by. */
export const PACE_FACTORS: Readonly<Record<Pace, number>> = { relaxed: 1.6, normal: 1, brisk: 0.55, instant: 0 };

export const EMOTES = ['👍', '😂', '😮', '😭', '😤', '🎉'] as const;

/** Why a game never counts for anything. */
export type Practice = 'loaded' | 'edited' | 'undone' | 'cheated' | 'hinted';

export type TableSeat =
  | { readonly kind: 'empty' }
  /** Waiting for a guest. In a running game a bot keeps it warm. */
  | { readonly kind: 'open' }
  | { readonly kind: 'bot'; readonly level: Level; readonly name?: string }
  | { readonly kind: 'human'; readonly player: string; readonly name?: string; readonly livery?: string };

/** Everything about a table that can change, apart from the game itself. */
export interface Arrangement {
  /** What guests type or scan. It changes when someone is removed. */
  readonly code: string;
  readonly owner: string;
  readonly seats: readonly TableSeat[];
  readonly pace: Pace;
  readonly cheat: boolean;
  readonly paused: boolean;
  /** Seconds that a person has for each decision, or null for no timer. */
  readonly timer: number | null;
  /** Shown in the lobby, so that no code is needed. */
  readonly listed: boolean;
  /** The table has seen its winner and chose to play on for places. */
  readonly playOn: boolean;
  /** The table that a restart or rematch moved everyone to. */
  readonly successor: string | null;
  /** Who asked for the successor. */
  readonly restartedBy?: string;
  /** Players whom the owner has shown the door. */
  readonly removed: readonly string[];
}

/** What is fixed when a table is made. */
export interface Charter {
  readonly id: string;
  readonly game: string;
  /** The game's set-up choices, or null when it began from a file or another game. */
  readonly setup: unknown;
  readonly practice: readonly Practice[];
  /** The example game that this table teaches. */
  readonly lesson: string | null;
  readonly ranked?: boolean;
}

export interface ChatLine {
  readonly player: string;
  readonly name: string;
  readonly text: string;
}

/** These are stored. A later release may add kinds and optional fields, and must still read these. */
export type Change =
  | { readonly type: 'create'; readonly charter: Charter; readonly arrangement: Arrangement }
  | { readonly type: 'arrange'; readonly changes: Partial<Arrangement> }
  | { readonly type: 'start'; readonly opening: unknown; readonly actions: readonly string[] }
  | { readonly type: 'act'; readonly action: string; readonly by: 'person' | 'bot'; readonly cheated?: true }
  | { readonly type: 'undo'; readonly keep: number }
  | { readonly type: 'hint' }
  | ({ readonly type: 'say' } & ChatLine);

/** `seq` counts from 0 and never falls. `at` is the server's clock, in milliseconds since 1970. */
export type TableRecord = Change & { readonly seq: number; readonly at: number };

export interface Play {
  readonly opening: unknown;
  readonly actions: readonly string[];
  readonly state: unknown;
  /** The record that last changed the game. An intent quotes it, so a retry or a stale tap cannot land twice. */
  readonly seq: number;
  /** When the last events will have been shown, and so when bots may move and timers start. */
  readonly readyAt: number;
  /** A bot played the last action, and the same seat is still to act. */
  readonly botMidTurn: boolean;
  /** Who sat where when the game started. */
  readonly entrants: readonly TableSeat[];
  /** By seat: how many more of its actions a bot has played than a person. */
  readonly botLead: readonly number[];
  /** The last change was an undo. */
  readonly undone: boolean;
}

export interface Table extends Charter, Arrangement {
  readonly seq: number;
  readonly updatedAt: number;
  /** Null while the table waits for guests. */
  readonly play: Play | null;
  readonly chat: readonly (ChatLine & { readonly seq: number })[];
}

const CHAT_KEPT = 50;

export function foldRecords(rules: GameRules, records: readonly TableRecord[], from: Table | null = null): Table {
  return records.reduce<Table | null>((table, record) => foldRecord(rules, table, record), from) as Table;
}

export function foldRecord(rules: GameRules, table: Table | null, record: TableRecord): Table {
  const stamp = { seq: record.seq, updatedAt: record.at };
  if (record.type === 'create') return { ...record.charter, ...record.arrangement, ...stamp, play: null, chat: [] };
  if (record.seq !== (table?.seq ?? Number.NaN) + 1) throw new Error(`Record ${record.seq} is out of order`);
  return { ...(table as Table), ...stamp, ...changesOf(rules, table as Table, record) };
}

function changesOf(rules: GameRules, table: Table, record: Exclude<TableRecord, { type: 'create' }>): Partial<Table> {
  const fresh = { seq: record.seq, readyAt: record.at, botMidTurn: false, undone: false };
  const play = table.play as Play;
  switch (record.type) {
    case 'arrange': {
      // Nobody should come back from a pause to find that their time ran out during it.
      const restartsClock = table.play && ['paused', 'timer', 'playOn'].some((key) => key in record.changes);
      if (!restartsClock) return record.changes;
      return { ...record.changes, play: { ...play, readyAt: Math.max(play.readyAt, record.at) } };
    }
    case 'start': {
      const { opening, actions } = record;
      const seats = table.seats.map((seat): TableSeat => (seat.kind === 'open' ? { kind: 'empty' } : seat));
      const state = stateAfter(rules, opening, actions);
      return { seats, play: { ...fresh, opening, actions, state, entrants: seats, botLead: seats.map(() => 0) } };
    }
    case 'act': {
      const { state, events } = rules.apply(play.state, record.action);
      const readyAt = record.at + rules.showTime(events) * PACE_FACTORS[table.pace];
      const seat = rules.toAct(play.state) ?? 0;
      const botMidTurn = record.by === 'bot' && rules.toAct(state) === seat;
      const botLead = play.botLead.with(seat, (play.botLead[seat] ?? 0) + (record.by === 'bot' ? 1 : -1));
      return {
        play: { ...play, ...fresh, actions: [...play.actions, record.action], state, readyAt, botMidTurn, botLead },
        practice: record.cheated ? withReason(table, 'cheated') : table.practice,
      };
    }
    case 'undo': {
      const actions = play.actions.slice(0, record.keep);
      const state = stateAfter(rules, play.opening, actions);
      return {
        play: { ...play, ...fresh, actions, state, undone: true },
        practice: withReason(table, 'undone'),
        playOn: table.playOn && rules.stop(state) !== null,
        // Whoever undoes has taken this game up again.
        successor: null,
      };
    }
    case 'hint':
      return { practice: withReason(table, 'hinted') };
    case 'say': {
      const { seq, player, name, text } = record;
      return { chat: [...table.chat, { seq, player, name, text }].slice(-CHAT_KEPT) };
    }
  }
}

function withReason({ practice }: Table, reason: Practice): readonly Practice[] {
  return practice.includes(reason) ? practice : [...practice, reason];
}

export function occupantOf(seat: TableSeat): Occupant {
  if (seat.kind === 'open') return { kind: 'human' };
  return seat.kind === 'human' ? { kind: 'human', name: seat.name } : seat;
}
