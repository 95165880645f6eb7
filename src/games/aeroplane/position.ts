// A position as save files and the editor write it, and its validation and conversion to a `State`.
import { fail, ok, type Result } from '../../basics/result.ts';
import {
  allowsStack,
  type ByColour,
  COLOURS,
  type Colour,
  HANGAR,
  LANDING,
  numberOf,
  type Plane,
  planeOf,
  planesOf,
  SEATS,
  type Seat,
  type Square,
  seatOf,
  seatOfColour,
} from './board.ts';
import type { Dice } from './dice.ts';
import { type Rules, rulesWith } from './options.ts';
import { firstWinner, mustEnd, ranksEveryone, winningTeam } from './sides.ts';
import { type Draft, hasFinished, joinStack, opponentsOn, piecesOf, type State, squareOf } from './state.ts';

/** Where a plane is: in the hangar, done, or on a square of its route from 0 to 55. */
export type Place = 'hangar' | 'done' | number;

/** The start of a turn, or the end of a game. Colours that are left out are empty seats. */
export interface Position {
  readonly planes: Partial<ByColour<readonly Place[]>>;
  /** Each stack lists the numbers of its planes. */
  readonly stacks: Partial<ByColour<readonly (readonly number[])[]>>;
  readonly turn: Colour | null;
  /** May be left out if it follows from the planes. */
  readonly ranking?: readonly Colour[];
  readonly dice: Dice;
  /** Only at a table with props. */
  readonly props?: Partial<ByColour<{ readonly used: number; readonly parachute: boolean }>>;
}

/** The starting position of a game. Tables store it, so its shape must stay compatible. */
export interface Opening extends Position {
  /** An option that is left out comes from the preset. */
  readonly rules: Pick<Rules, 'preset'> & Partial<Rules>;
}

/** A way in which a well-formed position breaks the rules. */
export type Fault =
  | {
      readonly type:
        | 'too-few-players'
        | 'teams-need-four'
        | 'no-winner'
        | 'no-winning-team'
        | 'winner-not-last'
        | 'already-over'
        | 'too-many-finished'
        | 'ranking-unknown';
    }
  | { readonly type: 'shared-square'; readonly plane: Plane; readonly other: Plane; readonly square: Square }
  | {
      readonly type: 'stack-apart' | 'stack-off-route' | 'stack-overlaps' | 'stack-in-pile';
      readonly colour: Colour;
      readonly stack: readonly number[];
    }
  | { readonly type: 'turn-empty' | 'turn-finished'; readonly colour: Colour }
  | { readonly type: 'ranking-wrong'; readonly finished: readonly Colour[]; readonly last: Colour | null };

function squareOfPlace(place: Place): Square {
  if (place === 'hangar') return HANGAR;
  return place === 'done' ? LANDING : place;
}

export function placeOfSquare(square: Square): Place {
  if (square === HANGAR) return 'hangar';
  return square === LANDING ? 'done' : square;
}

export function fromPosition(opening: Opening): Result<State, readonly Fault[]> {
  const { state, faults } = inspectPosition(opening);
  return faults.length > 0 ? fail(faults) : ok(state);
}

/** Builds the state even if it is illegal, and lists all its faults. The editor shows both. */
export function inspectPosition(opening: Opening): { state: State; faults: Fault[] } {
  const squares = COLOURS.flatMap((colour) => opening.planes[colour]?.map(squareOfPlace) ?? SEATS.map(() => HANGAR));
  const draft: Draft = {
    rules: rulesWith(opening.rules),
    seats: SEATS.filter((seat) => opening.planes[COLOURS[seat]]),
    squares,
    leaders: squares.map((_, plane) => plane),
    awaiting: opening.turn === null ? 'over' : 'roll',
    turn: seatOfColour(opening.turn ?? 'red'),
    dice: opening.dice,
    highRolls: 0,
    moved: 0,
    bonus: null,
    battle: null,
    ranking: [],
    props: opening.rules.props
      ? {
          used: COLOURS.map((colour) => opening.props?.[colour]?.used ?? 0),
          parachutes: COLOURS.map((colour) => opening.props?.[colour]?.parachute ?? false),
          usedThisTurn: false,
          onRoll: null,
        }
      : null,
  };
  const faults = [...sharedSquares(draft), ...formStacks(draft, opening)];
  if (draft.seats.length < 2) faults.push({ type: 'too-few-players' });
  else if (draft.rules.teams && draft.seats.length < SEATS.length) faults.push({ type: 'teams-need-four' });
  else faults.push(...resolveRanking(draft, opening));
  return { state: draft, faults };
}

function sharedSquares(state: State): Fault[] {
  return state.seats.flatMap(planesOf).flatMap((plane): Fault[] => {
    const square = squareOf(state, plane);
    const other = opponentsOn(state, seatOf(plane), square).find((opponent) => opponent > plane);
    const firstThere = planesOf(seatOf(plane)).find((own) => squareOf(state, own) === square) === plane;
    return other !== undefined && firstThere ? [{ type: 'shared-square', plane, other, square }] : [];
  });
}

function formStacks(draft: Draft, position: Position): Fault[] {
  const faults: Fault[] = [];
  const stacked = new Set<Plane>();
  for (const seat of draft.seats) {
    const colour = COLOURS[seat];
    for (const stack of position.stacks[colour] ?? []) {
      const planes = stack.toSorted().map((number) => planeOf(seat, number));
      const squares = planes.map((plane) => squareOf(draft, plane));
      if (draft.rules.stacking === 'pile') faults.push({ type: 'stack-in-pile', colour, stack });
      else if (planes.some((plane) => stacked.has(plane))) faults.push({ type: 'stack-overlaps', colour, stack });
      else if (new Set(squares).size > 1) faults.push({ type: 'stack-apart', colour, stack });
      else if (!squares.every(allowsStack)) faults.push({ type: 'stack-off-route', colour, stack });
      else joinStack(draft, planes);
      for (const plane of planes) stacked.add(plane);
    }
  }
  return faults;
}

function resolveRanking(draft: Draft, { turn, ranking }: Position): Fault[] {
  const finished = draft.seats.filter((seat) => hasFinished(draft, seat)).map((seat) => COLOURS[seat]);
  const playing = draft.seats.map((seat) => COLOURS[seat]).filter((colour) => !finished.includes(colour));
  const { teams, playOn } = draft.rules;
  const endsWithWinner = !teams && !playOn;
  if (playing.length === 0 || (endsWithWinner && finished.length > 1)) return [{ type: 'too-many-finished' }];

  const winners = winningTeam({ rules: draft.rules, ranking: finished.map(seatOfColour) });
  const mustBeOver = mustEnd(draft.rules, finished.map(seatOfColour), draft.seats.length);
  const last = mustBeOver && ranksEveryone(draft.rules) ? (playing[0] as Colour) : null;
  const faults: Fault[] = [];
  if (turn === null) {
    if (finished.length === 0) faults.push({ type: 'no-winner' });
    else if (teams && winners.length === 0) faults.push({ type: 'no-winning-team' });
  } else if (mustBeOver) faults.push({ type: 'already-over' });
  else if (finished.includes(turn)) faults.push({ type: 'turn-finished', colour: turn });
  else if (!playing.includes(turn)) faults.push({ type: 'turn-empty', colour: turn });

  const order = ranking ?? (last ? [...finished, last] : finished);
  const fits =
    order.length === finished.length + (last ? 1 : 0) &&
    finished.every((colour) => order.includes(colour)) &&
    (last === null || order.at(-1) === last);
  if (!ranking && finished.length > 1) faults.push({ type: 'ranking-unknown' });
  else if (!fits) faults.push({ type: 'ranking-wrong', finished, last });
  else if (winners.length > 0 && !winners.some((seat) => COLOURS[seat] === order.at(-1))) {
    faults.push({ type: 'winner-not-last' });
  }

  draft.ranking = order.map(seatOfColour);
  if (turn === null) draft.turn = firstWinner(draft) ?? draft.turn;
  return faults;
}

export function toOpening(state: State): Opening {
  return { rules: state.rules, ...toPosition(state) };
}

export function toPosition(state: State): Position & Required<Pick<Position, 'ranking'>> {
  const { props } = state;
  const bySeat = <T>(value: (seat: Seat) => T): Partial<ByColour<T>> =>
    Object.fromEntries(state.seats.map((seat) => [COLOURS[seat], value(seat)]));
  return {
    planes: bySeat((seat) => planesOf(seat).map((plane) => placeOfSquare(squareOf(state, plane)))),
    stacks: bySeat((seat) =>
      piecesOf(state, seat)
        .filter((piece) => piece.length > 1)
        .map((piece) => piece.map(numberOf)),
    ),
    turn: state.awaiting === 'over' ? null : COLOURS[state.turn],
    ranking: state.ranking.map((seat) => COLOURS[seat]),
    dice: state.dice,
    ...(props && {
      props: bySeat((seat) => ({ used: props.used[seat] as number, parachute: props.parachutes[seat] as boolean })),
    }),
  };
}
