// Mends the logs of games and parties in a database that is being repaired.
import { sql } from 'kysely';
import { foldRecord } from '../../protocol/fold.ts';
import { foldParty } from '../../protocol/party/fold.ts';
import type { Party, PartyRecord } from '../../protocol/party/party.ts';
import type { TableRecord } from '../../protocol/table.ts';
import { parseRecord } from '../../room/store/logs.ts';
import type { Queries } from '../../room/store/schema.ts';
import { foldStored, type StoredTable } from '../../room/tables/save-record.ts';
import { addRows, type TableName } from './rows.ts';
import { connectOnOwnThread } from './sqlite-connection.ts';

/** A log that was damaged, with the records that it has now. With none, it was removed. */
export interface MendedLog {
  readonly id: string;
  readonly records: number;
}

/** Takes one log's records in order, and throws at one that does not fit. */
type Reader = (record: unknown) => void;

function tableReader(id: string): Reader {
  let stored: StoredTable | undefined;
  return (record) => {
    stored = stored
      ? { game: stored.game, table: foldRecord(stored.game, stored.table, record as TableRecord) }
      : foldStored(id, [record as TableRecord]);
  };
}

function partyReader(): Reader {
  let party: Party | null = null;
  return (record) => {
    party = foldParty([record as PartyRecord], party);
  };
}

const LOGS = [
  { parent: 'tables', log: 'records', key: 'table_id', reader: tableReader },
  { parent: 'parties', log: 'party_records', key: 'party_id', reader: partyReader },
] as const;
type Log = (typeof LOGS)[number];
type LogRow = { seq: number; at: number; body: string };

export function isLog(table: TableName): boolean {
  return LOGS.some(({ log }) => log === table);
}

export async function mendAllLogs(db: Queries, backupFiles: readonly string[]): Promise<MendedLog[]> {
  const connections = backupFiles.map(connectOnOwnThread);
  const backups = connections.map(({ queries }) => queries);
  const mended: MendedLog[] = [];
  try {
    for (const kind of LOGS) {
      for (const { id } of await db.selectFrom(kind.parent).select('id').execute()) {
        const result = await mendLog(db, kind, id, backups);
        if (result) mended.push(result);
      }
    }
    return mended;
  } finally {
    for (const { close } of connections) await close();
  }
}

/**
 * A log keeps its longest start that folds. A record that is missing or bad is taken from a backup, if one has it.
 * Null for a log that was whole.
 */
async function mendLog(db: Queries, kind: Log, id: string, backups: readonly Queries[]): Promise<MendedLog | null> {
  const own = await rowsOfLog(db, kind, id);
  const folds = own.length > 0 && soundLength(kind, id, own) === own.length;
  // A log that folds may still have lost its end.
  const saved = await backedUpRows(backups, kind, id, folds ? own.length : 0);
  if (folds && saved.length === 0) return null;

  const bySeq = new Map([...own, ...saved].map((row) => [row.seq, row]));
  const merged = [...bySeq.values()].sort((one, other) => one.seq - other.seq);
  const kept = merged.slice(0, soundLength(kind, id, merged));
  await sql`delete from ${sql.table(kind.log)} where ${sql.ref(kind.key)} = ${id}`.execute(db);
  for (const row of kept) await addRows(db, kind.log, [{ ...row, [kind.key]: id }]);
  if (kept.length === 0) await db.deleteFrom(kind.parent).where('id', '=', id).execute();
  return { id, records: kept.length };
}

/** The sound records of a log from `from` on, in the newest backup that has any. */
async function backedUpRows(backups: readonly Queries[], kind: Log, id: string, from: number): Promise<LogRow[]> {
  for (const backup of backups) {
    const rows = await rowsOfLog(backup, kind, id).catch(() => []);
    const length = rows.length > from ? soundLength(kind, id, rows) : 0;
    if (length > from) return rows.slice(from, length);
  }
  return [];
}

async function rowsOfLog(db: Queries, { log, key }: Log, id: string): Promise<LogRow[]> {
  const query = sql<LogRow>`select seq, at, body from ${sql.table(log)} where ${sql.ref(key)} = ${id} order by seq`;
  return (await query.execute(db)).rows;
}

/** How many records from the start have no gap and fold. */
function soundLength({ reader }: Log, id: string, rows: readonly LogRow[]): number {
  const read = reader(id);
  for (const [index, { seq, at, body }] of rows.entries()) {
    if (seq !== index) return index;
    try {
      read(parseRecord(id, seq, at, body));
    } catch {
      return index;
    }
  }
  return rows.length;
}
