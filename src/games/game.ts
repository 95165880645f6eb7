import type { GenericSchema } from 'valibot';
import type { Random } from '../basics/random.ts';
import type { Result } from '../basics/result.ts';
import type { Notice, Problem } from './files/problem.ts';

export const LEVELS = ['rookie', 'pilot', 'ace'] as const;
export type Level = (typeof LEVELS)[number];

/** Who sits in a seat, as far as a save file knows. */
export type Occupant =
  | { readonly kind: 'empty' }
  | { readonly kind: 'human'; readonly name?: string }
  | { readonly kind: 'bot'; readonly level: Level; readonly name?: string };

export interface Step<State, Event> {
  readonly state: State;
  readonly events: readonly Event[];
}

/** A whole game: where it began, what was played, and by whom. */
export interface GameRecord<Opening = unknown> {
  readonly opening: Opening;
  readonly actions: readonly string[];
  readonly occupants: readonly Occupant[];
}

export interface LoadedGame<Opening = unknown> extends GameRecord<Opening> {
  readonly notices: readonly Notice[];
}

/**
 * The half of a game that runs anywhere. It needs no randomness, so the browser folds the same log as the server.
 *
 * An `Opening` and the actions, which are lines of the game's notation, are stored and must stay readable for ever.
 * A `State` is plain JSON but is never stored, so its shape is free to change.
 */
export interface GameRules<Opening = unknown, State = unknown, Event = unknown> {
  readonly id: string;
  readonly seats: { readonly count: number; readonly fewest: number };
  begin(opening: Opening): State;
  /** The action must be legal: it comes from `resolve`, `stop` or `readSave`. */
  apply(state: State, action: string): Step<State, Event>;
  /** The seat that the game waits for, or null once it is over. */
  toAct(state: State): number | null;
  /** Whether the seat to act has nothing to decide, and only sets chance going. */
  awaitsChance(state: State): boolean;
  /** Whether the seat to act may still spend a prop in this turn. */
  allowsProp(state: State): boolean;
  /** Whether a set-up is a full game under a standard preset, which alone may be ranked. */
  isStandard(setup: unknown): boolean;
  /** The seats whose places are settled, best first. */
  standings(state: State): readonly number[];
  /** The action that ends the game early, when the table may agree to that. */
  stop(state: State): string | null;
  /** How long the events take to show at the normal pace, in milliseconds. */
  showTime(events: readonly Event[]): number;
}

export interface Resolution {
  readonly action: string;
  /** The intent dictated what chance should have decided. */
  readonly cheated: boolean;
}

export interface Advice {
  readonly action: string;
  /** Of winning, after this action and with good play all round. Once there is a winner, of the next place. */
  readonly chance: number;
}

/** One action in hindsight. Lists are by seat, and all figures are winning chances from 0 to 1. */
export interface Assessment {
  /** After the action. */
  readonly chances: readonly number[];
  /** What chance gave those who threw, against what it gives on average. */
  readonly luck: readonly number[];
  /** Null unless there was a real choice. */
  readonly decision: { readonly best: string; readonly loss: number } | null;
}

/** A stretch of a game's assessments, with the chances before the first of them. */
export interface Review {
  readonly before: readonly number[];
  readonly steps: readonly Assessment[];
  readonly more: boolean;
}

export interface Coach<State = unknown> {
  chances(state: State): readonly number[];
  /** The choices of the seat to act, best first. */
  advise(state: State): Advice[];
  assess(state: State, action: string): Assessment;
}

/** Everything the server needs of a game. It knows games in no other way. */
export interface Game<Opening = unknown, State = unknown, Event = unknown, Setup = unknown>
  extends GameRules<Opening, State, Event> {
  /** The choices made before a game starts. */
  readonly setupSchema: GenericSchema<unknown, Setup>;
  open(setup: Setup, occupied: readonly number[], random: Random): Opening;
  /** Turns what the seat to act asks for into what happens. The failure is a refusal code. */
  resolve(state: State, intent: string, random: Random): Result<Resolution, string>;
  /** A bot's intent for the seat to act. One that stands in for a person must not spend their props. */
  choose(state: State, level: Level, random: Random, withProps?: boolean): string;
  /**
   * Each bot's skill, where a newcomer's is 25. These never change, so they anchor the ratings. The gaps are those that
   * the bots' duels would leave as they are.
   */
  readonly botSkills: Readonly<Record<Level, number>>;
  /** In coins, by the prop's name, which no other game may use. */
  readonly propPrices: Readonly<Record<string, number>>;
  /** The prop that an action spends. */
  propIn(action: string): string | null;
  /** How long a game is from this opening, where a full one is 1. */
  lengthOf(opening: Opening): number;
  readonly coach?: Coach<State>;
  readSave(file: Uint8Array | string): Result<LoadedGame<Opening>, readonly Problem[]>;
  writeSave(record: GameRecord<Opening>): string;
}

export function stateAfter<Opening, State>(
  rules: GameRules<Opening, State>,
  opening: Opening,
  actions: readonly string[],
): State {
  return actions.reduce((state, action) => rules.apply(state, action).state, rules.begin(opening));
}
