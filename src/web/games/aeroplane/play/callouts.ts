// The squares that a roll can reach, and the labels that give their arithmetic.
import { HANGAR, LANDING, type Plane, planesOf, type Square, seatOf } from '../../../../games/aeroplane/board.ts';
import { endOf } from '../../../../games/aeroplane/events.ts';
import { squaresWalked } from '../../../../games/aeroplane/path.ts';
import { planesOn, type State, squareOf } from '../../../../games/aeroplane/state.ts';
import { centreOf, dicePlacesOf, distance, namePlateOf, type Point } from '../board/geometry.ts';
import { around, type Box, placeLabels } from '../board/labels.ts';
import { layOutPlanes, type Spot } from '../board/plane-layout.ts';
import { arithmeticOf, type Cell } from './options.ts';

/** The cells that lead to one square. A bounce, or two planes, can give the same square twice. */
export interface Destination {
  readonly square: Square;
  readonly anchor: Point;
  readonly cells: readonly [Cell, ...Cell[]];
  readonly occupied: boolean;
}

function destinationsOf(state: State, cells: readonly Cell[]): Destination[] {
  const pieces = state.seats.flatMap(planesOf).map((plane) => centreOf(seatOf(plane), squareOf(state, plane)).join());
  return [...new Set(cells.map(({ first }) => first))].map((square) => {
    const anchor = centreOf(state.turn, square);
    const leading = cells.filter(({ first }) => first === square) as [Cell, ...Cell[]];
    return { square, anchor, cells: leading, occupied: square !== LANDING && pieces.includes(anchor.join()) };
  });
}

export interface Callout extends Destination {
  readonly text: string;
  readonly box: Box;
}

export function calloutsOf(state: State, cells: readonly Cell[], picked: Plane | null): Callout[] {
  const own = cells.filter(({ leader, stepCount }) => leader === picked && stepCount);
  const wanted = destinationsOf(state, own).map((destination) => ({
    ...destination,
    text: destination.cells.flatMap(({ stepCount }) => (stepCount ? [arithmeticOf(stepCount)] : [])).join(', '),
  }));
  const ends = own.flatMap(({ options }) => options.map(({ events }) => centreOf(state.turn, endOf(events))));
  const planes = [...layOutPlanes(state).values()].map(({ point, size }) => around(point, size + 0.1));
  const walked = new Set(own.flatMap(({ walk }) => (walk ? squaresWalked(walk) : [])));
  // A single die has no arithmetic, so the number on its square is enough, unless a plane is standing there.
  const labelled = wanted.filter(({ text, occupied }) => occupied || text.length > 1);
  const plates = state.seats.flatMap((seat) => [-1, 0, 1].map((offset) => namePlateOf(seat, offset)));
  const dice = dicePlacesOf(state.turn).map((point) => around(point, 1.8));
  const marks = [...plates, ...ends, ...wanted.map(({ anchor }) => anchor)].map((point) => around(point, 1.05));
  const keepClear = [...planes, ...dice, ...marks];
  const boxes = placeLabels(
    labelled,
    keepClear,
    [...walked].map((square) => centreOf(state.turn, square)),
  );
  return labelled.map((destination, index) => ({ ...destination, box: boxes[index] as Box }));
}

// Finds what a tap on the board means. Squares are smaller than a fingertip, so the nearest thing that can be chosen wins.

/** A piece to pick, or the cells that lead to one square. `gap` is how far the tap was from it, in board units. */
export type Target = { readonly gap: number } & ({ readonly piece: Plane } | { readonly cells: readonly Cell[] });

/** Until a piece is picked, a tap between a piece and a square means the piece. */
const PIECE_ADVANTAGE = 0.35;

/** The squares that are marked on the board. One with the player's own plane is not, because a tap there picks it. */
export function markedDestinations(state: State, cells: readonly Cell[], picked: Plane | null): Destination[] {
  const moves = cells.filter(({ stepCount, leader }) => stepCount && (picked === null || leader === picked));
  return destinationsOf(state, moves).filter(
    ({ square, occupied }) => !occupied || planesOn(state, state.turn, square).length === 0,
  );
}

function gapToLabel([x, y]: Point, { point, width, height }: Box): number {
  const beyondEnds = Math.max(0, Math.abs(x - point[0]) - (width - height) / 2);
  return Math.hypot(beyondEnds, y - point[1]);
}

export function nearestTarget(state: State, cells: readonly Cell[], picked: Plane | null, tap: Point): Target {
  const spots = layOutPlanes(state);
  const pieces = cells.map((cell): Target => {
    const gap = distance(tap, (spots.get(cell.leader) as Spot).point);
    return cell.from === HANGAR ? { cells: [cell], gap } : { piece: cell.leader, gap };
  });
  const squares = markedDestinations(state, cells, picked).map(({ anchor, cells: leading }) => ({
    cells: leading,
    gap: distance(tap, anchor) + (picked === null ? PIECE_ADVANTAGE : 0),
  }));
  const labels = calloutsOf(state, cells, picked).map(({ box, cells: leading }) => ({
    cells: leading,
    gap: gapToLabel(tap, box),
  }));
  return [...pieces, ...squares, ...labels].reduce((best, target) => (target.gap < best.gap ? target : best));
}
