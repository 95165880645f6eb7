import {
  HANGAR,
  isOnRing,
  LANDING,
  type Plane,
  planesOf,
  ringIndex,
  type Seat,
  type Square,
  seatOf,
  squareAt,
} from './board.ts';
import type { Dice } from './dice.ts';
import type { Rules } from './options.ts';

export type Awaiting = 'roll' | 'move' | 'duel' | 'over';

export interface Battle {
  /** The contested square, on the attacker's route. */
  readonly square: Square;
  readonly defender: Seat;
}

/** A legal position. Only `fromPosition` and `apply` make one. */
export interface State {
  readonly rules: Rules;
  /** The occupied seats, clockwise from red. */
  readonly seats: readonly Seat[];
  /** By plane. Those of an empty seat stay in the hangar. */
  readonly squares: readonly Square[];
  /** By plane: the lowest plane of its stack, which is itself when it flies alone. */
  readonly leaders: readonly Plane[];
  readonly awaiting: Awaiting;
  /** Whose turn it is, which in a battle is the attacker's. It means nothing once the game is over. */
  readonly turn: Seat;
  /** The faces showing on the table. */
  readonly dice: Dice;
  /** How many high rolls this turn has had. */
  readonly highRolls: number;
  /** The planes launched or moved in this turn, one bit each, which a third high roll would recall. */
  readonly moved: number;
  readonly battle: Battle | null;
  readonly ranking: readonly Seat[];
}

/** The private copy that one action works on. Nothing outside the rules ever sees a state change. */
export type Draft = { -readonly [Key in keyof State]: State[Key] } & { squares: Square[]; leaders: Plane[] };

export function draftOf(state: State): Draft {
  return {
    rules: state.rules,
    seats: state.seats,
    squares: state.squares.slice(),
    leaders: state.leaders.slice(),
    awaiting: state.awaiting,
    turn: state.turn,
    dice: state.dice,
    highRolls: state.highRolls,
    moved: state.moved,
    battle: state.battle,
    ranking: state.ranking,
  };
}

export function squareOf(state: State, plane: Plane): Square {
  return state.squares[plane] as Square;
}

/** A plane together with those stacked with it, lowest first. */
export function pieceOf(state: State, plane: Plane): Plane[] {
  return planesOf(seatOf(plane)).filter((other) => state.leaders[other] === state.leaders[plane]);
}

/** A seat's planes and stacks, wherever they are. */
export function piecesOf(state: State, seat: Seat): Plane[][] {
  return planesOf(seat)
    .filter((plane) => state.leaders[plane] === plane)
    .map((leader) => pieceOf(state, leader));
}

export function planesOn(state: State, seat: Seat, square: Square): Plane[] {
  return planesOf(seat).filter((plane) => state.squares[plane] === square);
}

/** The other colours' planes on a square of this seat's route. Only the ring is shared. */
export function opponentsOn(state: State, seat: Seat, square: Square): Plane[] {
  const opponents: Plane[] = [];
  if (!isOnRing(square)) return opponents;
  const index = ringIndex(seat, square);
  for (const other of state.seats) {
    if (other === seat) continue;
    const theirs = squareAt(other, index);
    for (const plane of planesOf(other)) {
      if (state.squares[plane] === theirs) opponents.push(plane);
    }
  }
  return opponents;
}

export function hasFinished(state: State, seat: Seat): boolean {
  return planesOf(seat).every((plane) => state.squares[plane] === LANDING);
}

export function isStartOfTurn(state: State): boolean {
  return state.awaiting === 'roll' && state.highRolls === 0;
}

/** A plane sent back leaves its stack, and the rest stay stacked. */
export function sendBack(draft: Draft, planes: readonly Plane[]): void {
  for (const plane of planes) {
    const rest = pieceOf(draft, plane).filter((other) => other !== plane);
    joinStack(draft, rest);
    draft.leaders[plane] = plane;
    draft.squares[plane] = HANGAR;
  }
}

/** The planes must come lowest first. */
export function joinStack(draft: Draft, planes: readonly Plane[]): void {
  for (const plane of planes) draft.leaders[plane] = planes[0] as Plane;
}
