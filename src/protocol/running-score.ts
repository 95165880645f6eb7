// The wins at a table and all the rematches that led to it.
import type { Table, TableSeat } from './table.ts';
import { holds, seatsShown } from './table-queries.ts';

/** A person keeps their wins in another seat. Bots, and people who share a profile, are known by their seats. */
function scorerAt(seats: readonly TableSeat[], index: number): string {
  const seat = seats[index];
  if (seat?.kind !== 'human') return `seat ${index}`;
  const sharesProfile = seats.filter((other) => holds([seat.player], other)).length > 1;
  return sharesProfile ? `${seat.player} ${index}` : seat.player;
}

/** The wins so far, this game's included. */
export function winsSoFar(table: Table): Record<string, number> {
  const wins = { ...table.earlierWins };
  if (table.practice.includes('aborted')) return wins;
  for (const { seat, place, forfeit } of table.play?.placings ?? []) {
    const scorer = scorerAt(seatsShown(table), seat);
    if (place === 1 && !forfeit) wins[scorer] = (wins[scorer] ?? 0) + 1;
  }
  return wins;
}

/** By seat. Null unless an earlier game had a winner. */
export function runningScoreOf(table: Table): number[] | null {
  if (Object.keys(table.earlierWins ?? {}).length === 0) return null;
  const [wins, seats] = [winsSoFar(table), seatsShown(table)];
  return seats.map((_, seat) => wins[scorerAt(seats, seat)] ?? 0);
}
