// Loads a table, and stores one record with everything that follows from it, in one transaction.
import type { Game } from '../../games/game.ts';
import { findGame } from '../../games/registry.ts';
import type { TableCard } from '../../protocol/api.ts';
import { foldRecord, foldRecords, withSettlement } from '../../protocol/fold.ts';
import type { Arrangement, Change, Table, TableRecord } from '../../protocol/table.ts';
import { isDecided, participantsOf, statusOf } from '../../protocol/table-queries.ts';
import { type Dependencies, StoreDamaged } from '../dependencies.ts';
import { reportToParty } from '../parties/party-log.ts';
import { saveResults } from '../rewards/results.ts';
import { insertRecord, markStarted, readRecords, setCode } from '../store/logs.ts';
import { addMembers, dropMembers, markPlayed } from '../store/members.ts';
import type { Queries } from '../store/schema.ts';
import { addItem, itemsOf, takeItem } from '../store/wallets.ts';
import { settle } from './settle.ts';

/** The order of My games is updated only this often, so that most actions cost a single insert. */
const PLAYED_AT_STEP_MS = 30_000;

export interface StoredTable {
  readonly game: Game;
  readonly table: Table;
}

export function cardOf({ game, table }: StoredTable): TableCard {
  return { id: table.id, game: game.id, status: statusOf(game, table), seats: table.seats };
}

export async function loadTable(db: Queries, id: string): Promise<StoredTable | null> {
  const records = await readRecords<TableRecord>(db, id);
  return records.length > 0 ? foldStored(id, records) : null;
}

export function foldStored(id: string, records: readonly TableRecord[]): StoredTable {
  try {
    const game = records[0]?.type === 'create' ? findGame(records[0].charter.game) : undefined;
    if (!game) throw new Error('It does not begin by creating a table for a known game');
    return { game, table: foldRecords(game, records) };
  } catch (cause) {
    throw new StoreDamaged(`the log of table ${id} is damaged`, { cause });
  }
}

/** Undefined, after reporting it, if what `loading` reads is damaged. */
export function unlessDamaged<Value>(
  loading: Promise<Value>,
  report: Dependencies['report'],
): Promise<Value | undefined> {
  return loading.catch((error) => (error instanceof StoreDamaged ? report(error) : Promise.reject(error)));
}

/** The record of a change, with whatever it settles, and the table after it. */
export function makeRecord(
  { game, table }: StoredTable,
  change: Change,
  at: number,
): { record: TableRecord; after: Table } {
  const record: TableRecord = Object.assign({}, change, { seq: table.seq + 1, at });
  const unsettled = foldRecord(game, table, record);
  const settlement = settle(game, table, unsettled, change);
  return { record: Object.assign(record, settlement), after: withSettlement(unsettled, settlement) };
}

/** Changes a table that was loaded in the same transaction. The caller then announces that it has changed. */
export async function saveArrangement(
  db: Queries,
  stored: StoredTable,
  changes: Partial<Arrangement>,
  at: number,
): Promise<void> {
  const { record, after } = makeRecord(stored, { type: 'arrange', changes }, at);
  await saveRecord(db, stored, after, record);
}

/** Nothing is written on a `conflict`, where another writer took the record's `seq`, or when the player has no such prop. */
export type SaveStatus = 'saved' | 'conflict' | 'no-prop';

/** Whether saving this record only adds it to the log and orders My games. Nearly every action is like that. */
export function isPlainAction(before: Table, after: Table, record: TableRecord): boolean {
  return (
    record.type === 'act' && after.play?.spentProps === before.play?.spentProps && after.play?.placings.length === 0
  );
}

export async function saveRecord(
  db: Queries,
  { game, table: before }: StoredTable,
  after: Table,
  record: TableRecord,
): Promise<SaveStatus> {
  const { id } = before;
  const [spentBefore, spentAfter] = [before.play?.spentProps ?? [], after.play?.spentProps ?? []];
  const spent = spentAfter[spentBefore.length];
  if (spent && !(spent.item in (await itemsOf(db, spent.player)))) return 'no-prop';
  if (!(await insertRecord(db, id, record))) return 'conflict';

  if (spent) await takeItem(db, spent.player, spent.item);
  const takenBack = spentBefore.filter((prop) => !spentAfter.includes(prop));
  for (const { player, item } of takenBack) await addItem(db, player, item);

  const hasNewPlacings = (after.play?.placings.length ?? 0) > (before.play?.placings.length ?? 0);
  const hasEnded = record.type === 'act' && statusOf(game, after) === 'over';
  // A change of seats can complete the result of someone who played several, and a game that an earlier release
  // left unfinished can have placings without results.
  const mayOweResults = after.play?.placings.length && (hasEnded || record.type === 'arrange');
  if (hasNewPlacings || mayOweResults) await saveResults(db, game, after);
  if (hasNewPlacings && after.party && isDecided(after)) await reportToParty(db, game, after);

  const stepOf = (time: number): number => Math.floor(time / PLAYED_AT_STEP_MS);
  if (stepOf(before.playedAt) !== stepOf(after.playedAt)) await markPlayed(db, id, after.playedAt);
  if (record.type === 'start') await markStarted(db, id);

  if (record.type === 'arrange') {
    const { code, removed } = record.changes;
    const newcomers = participantsOf(after).filter((player) => !participantsOf(before).includes(player));
    await addMembers(db, id, newcomers, 'player', record.at);
    if (code) await setCode(db, id, code);
    if (removed) await dropMembers(db, id, removed);
  }
  return 'saved';
}
