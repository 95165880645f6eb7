// Decides who plays in each game of a league. It depends only on the number of entrants, the games and the seed.
import { pick, type Random, seededRandom, shuffleInPlace } from '../../../basics/random.ts';
import { tableSize } from '../runner/entrants.ts';
import type { ScheduledGame } from '../runner/play-game.ts';

type Table = Omit<ScheduledGame, 'game'>;

/**
 * Plans in rounds, in which nobody plays twice. A round takes those who have played least, so the numbers of games
 * never differ by more than one.
 */
export function* schedule(entrants: number, games: number, seed: number): Generator<ScheduledGame, void> {
  const random = seededRandom(seed);
  const size = tableSize(entrants);
  const seat = fairSeating(entrants, size, random);
  const meetings = new Counts(entrants, entrants);
  const played: number[] = new Array(entrants).fill(0);
  const gamesOf = (entrant: number): number => played[entrant] as number;

  for (let game = 0; game < games; ) {
    const queue = shuffleInPlace(random, [...played.keys()]).sort((one, other) => gamesOf(one) - gamesOf(other));
    const tableCount = Math.min(Math.floor(entrants / size), games - game);
    const tables = Array.from({ length: tableCount }, () => queue.splice(0, size));
    separateFrequentPairs(tables, queue, meetings, gamesOf);
    for (const table of tables) {
      for (const entrant of table) {
        played[entrant] = gamesOf(entrant) + 1;
        for (const other of table) meetings.add(entrant, other);
      }
      yield { game: game++, ...seat(table) };
    }
  }
}

/** Swaps two entrants whenever that lowers how often the round's opponents have met, until no swap does. */
function separateFrequentPairs(
  tables: readonly number[][],
  resting: number[],
  meetings: Counts,
  gamesOf: (entrant: number) => number,
): void {
  /** How often `entrant` has met those whom it would play from this place. */
  const cost = (entrant: number, group: readonly number[], place: number): number =>
    group === resting
      ? 0
      : group.reduce((sum, other, at) => sum + (at === place ? 0 : meetings.get(entrant, other)), 0);

  const swapIfBetter = (table: number[], place: number, group: number[], otherPlace: number): boolean => {
    const [one, other] = [table[place] as number, group[otherPlace] as number];
    if (group === resting && gamesOf(one) !== gamesOf(other)) return false;
    const before = cost(one, table, place) + cost(other, group, otherPlace);
    const after = cost(other, table, place) + cost(one, group, otherPlace);
    if (after < before) [table[place], group[otherPlace]] = [other, one];
    return after < before;
  };

  for (let hasSwapped = true; hasSwapped; ) {
    hasSwapped = false;
    for (const [index, table] of tables.entries()) {
      for (const group of [...tables.slice(index + 1), resting]) {
        for (const place of table.keys()) {
          for (const otherPlace of group.keys()) if (swapIfBetter(table, place, group, otherPlace)) hasSwapped = true;
        }
      }
    }
  }
}

/** Seats each table so that everybody has each colour, and each place in the order of turns, about equally often. */
function fairSeating(entrants: number, size: number, random: Random): (table: readonly number[]) => Table {
  const [seats, turns] = [new Counts(entrants, size), new Counts(entrants, size)];
  /** A seat's place in the order of turns, from 0. */
  const turnOf = (seat: number, first: number): number => (seat - first + size) % size;
  const costOf = ({ players, first }: Table): number =>
    players.reduce((sum, entrant, seat) => sum + seats.get(entrant, seat) + turns.get(entrant, turnOf(seat, first)), 0);

  // Tries every arrangement, and takes one that these entrants have had least.
  return (group) => {
    const tables = permutations(group).flatMap((players) => players.map((_, first): Table => ({ players, first })));
    const costs = tables.map(costOf);
    const lowest = Math.min(...costs);
    const fairest = tables.filter((_, index) => costs[index] === lowest);
    const table = pick(random, fairest);
    table.players.forEach((entrant, seat) => {
      seats.add(entrant, seat);
      turns.add(entrant, turnOf(seat, table.first));
    });
    return table;
  };
}

function permutations(items: readonly number[]): number[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((item, index) => permutations(items.toSpliced(index, 1)).map((rest) => [item, ...rest]));
}

/** A grid of counters, such as how often each entrant has had each seat. */
class Counts {
  readonly #columns: number;
  readonly #cells: Uint32Array;

  constructor(rows: number, columns: number) {
    this.#columns = columns;
    this.#cells = new Uint32Array(rows * columns);
  }

  get(row: number, column: number): number {
    return this.#cells[row * this.#columns + column] as number;
  }

  add(row: number, column: number): void {
    this.#cells[row * this.#columns + column] = this.get(row, column) + 1;
  }
}
