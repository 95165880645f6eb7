// What My games and Continue need to know of a table.
import type { MyGame } from '../../protocol/api.ts';
import { isShared } from '../../protocol/places.ts';
import { seatedPlayers, seatsShown, statusOf } from '../../protocol/table-queries.ts';
import type { Store } from '../dependencies.ts';
import { saveSummary } from '../store/summaries.ts';
import { cardOf, type StoredTable } from './save-record.ts';

/** Raise this when a summary, or any game's `State`, changes its shape. The stored ones are then made again. */
export const SUMMARY_FORMAT = 2;

export interface Summary {
  readonly game: Omit<MyGame, 'title'>;
  /** The players to whom the home screen may offer it. */
  readonly mayContinue: readonly string[];
}

export function summaryOf(stored: StoredTable): Summary {
  const { play, practice, lesson, ranked = false, savePoint = false, playedAt } = stored.table;
  const placings = play?.placings ?? [];
  const inOrder = placings.filter((placing, index) => placing.place === index + 1 && !isShared(placings, placing));
  const game = {
    ...cardOf(stored),
    ...{ playedAt, practice, lesson, ranked, savePoint, placings },
    seats: seatsShown(stored.table),
    standings: inOrder.map(({ seat }) => seat),
    state: play?.state ?? null,
  };
  return { game, mayContinue: whoMayContinue(stored) };
}

/** Nobody continues a game that is over, that a restart put aside, or that they have left. */
function whoMayContinue({ game, table }: StoredTable): string[] {
  const status = statusOf(game, table);
  if (status === 'over' || table.successor || table.savePoint) return [];
  return [...seatedPlayers(table), ...(status === 'waiting' ? [table.owner] : [])];
}

/** Nobody waits for this, and a summary that cannot be kept is made again when it is needed. */
export function keepSummary(store: Store, stored: StoredTable): void {
  const [{ id, seq }, body] = [stored.table, JSON.stringify(summaryOf(stored))];
  store.write((db) => saveSummary(db, id, seq, SUMMARY_FORMAT, body)).catch(() => {});
}
