// Tables and parties share one set of SQL tables, records have checksums and carry their places, and the room has a code.
import { type Kysely, sql } from 'kysely';
import { foldParty } from '../../../protocol/party/fold.ts';
import type { Party, PartyRecord } from '../../../protocol/party/party.ts';
import { phaseOf } from '../../../protocol/party/queries.ts';
import type { TableRecord } from '../../../protocol/table.ts';
import { isDecided, seatedPlayers } from '../../../protocol/table-queries.ts';
import type { Ids } from '../../ids.ts';
import { CONTEST_TURN_SECONDS } from '../../tables/create-table.ts';
import type { RecordRow, Stamped } from '../logs.ts';
import { insertRecord, kindOf, makeRow, unusedCode } from '../logs.ts';
import { renamePlayer } from '../players.ts';
import type { Queries } from '../schema.ts';
import { oldFinalPlaces, TableUpgrade } from './old-places.ts';
import { childOf, required } from './schemas-1-to-5.ts';

interface OldRow {
  readonly seq: number;
  readonly at: number;
  readonly body: string;
}

/** What schema 5 has and schema 6 does not. */
interface OldSchema {
  old_records: OldRow & { table_id: string };
  party_records: OldRow & { party_id: string };
}

const ROWS_AT_ONCE = 500;

export async function toSchema6(db: Queries, ids: Ids): Promise<void> {
  await reshapeLogs(db);
  for (const { id, kind } of await db.selectFrom('logs').select(['id', 'kind']).execute()) {
    await (kind === 'party' ? moveParty(db, id) : moveTable(db, id));
  }
  for (const table of ['old_records', 'party_records', 'party_members', 'parties'])
    await db.schema.dropTable(table).execute();
  await db.deleteFrom('summaries').execute();
  await addAdmission(db, ids);
  // Invisible marks no longer make a name different.
  for (const player of await db.selectFrom('players').select(['id', 'name']).where('name', '<>', '').execute())
    await renamePlayer(db, player);
}

async function reshapeLogs(db: Queries): Promise<void> {
  const { schema } = db;
  const statements = [
    schema.alterTable('tables').renameTo('logs'),
    schema.alterTable('logs').addColumn('kind', 'text', (column) => column.notNull().defaultTo('game')),
    schema.alterTable('logs').addColumn('started', 'integer', (column) => column.notNull().defaultTo(0)),
    schema.alterTable('members').renameColumn('table_id', 'log_id'),
    schema.alterTable('records').renameTo('old_records'),
    schema
      .createTable('records')
      .addColumn('log_id', 'text', childOf('logs'))
      .addColumn('seq', 'integer', required)
      .addColumn('at', 'bigint', required)
      .addColumn('body', 'text', required)
      .addColumn('checksum', 'integer', required)
      .addPrimaryKeyConstraint('log_records_key', ['log_id', 'seq']),
  ];
  for (const statement of statements) await statement.execute();
  await sql`insert into logs (id, kind, code, created_at) select id, 'party', code, created_at from parties`.execute(
    db,
  );
  await sql`insert into members (log_id, player_id, kept, title, played_at)
    select party_id, player_id, 0, '', 0 from party_members`.execute(db);
}

/** The devices that the room already knows stay in. */
async function addAdmission(db: Queries, ids: Ids): Promise<void> {
  const { schema } = db;
  const statements = [
    schema.alterTable('devices').addColumn('admission', 'text', (column) => column.notNull().defaultTo('admitted')),
    schema.alterTable('room').addColumn('code', 'text', (column) => column.notNull().defaultTo('')),
    schema.alterTable('room').addColumn('code_changed_at', 'bigint', (column) => column.notNull().defaultTo(0)),
  ];
  for (const statement of statements) await statement.execute();
  const code = await unusedCode(db, ids);
  await db.updateTable('room').set({ code }).execute();
}

async function moveTable(db: Queries, id: string): Promise<void> {
  const old = db as unknown as Kysely<OldSchema>;
  const rows = await old.selectFrom('old_records').selectAll().where('table_id', '=', id).orderBy('seq').execute();
  // Deleting as it goes lets the new rows take the same space.
  await old.deleteFrom('old_records').where('table_id', '=', id).execute();
  const upgrade = new TableUpgrade();
  const isWhole = await insertUpgraded(db, id, rows, (record: TableRecord) => upgrade.next(record));
  const { stored } = upgrade;
  if (!stored) return;
  const { table } = stored;
  const columns = { kind: kindOf(table), started: table.play ? 1 : 0 } as const;
  await db.updateTable('logs').set(columns).where('id', '=', id).execute();

  const canBeStalled = table.ranked && table.timer === null && !isDecided(table) && !table.successor;
  const hasOpponent = seatedPlayers(table).length > 1 || !table.play;
  if (isWhole && canBeStalled && hasOpponent) {
    const changes = { timer: CONTEST_TURN_SECONDS };
    await insertRecord(db, id, { type: 'arrange', changes, seq: table.seq + 1, at: table.updatedAt });
  }
}

async function moveParty(db: Queries, id: string): Promise<void> {
  const old = db as unknown as Kysely<OldSchema>;
  const rows = await old.selectFrom('party_records').selectAll().where('party_id', '=', id).orderBy('seq').execute();
  let party: Party | null = null;
  await insertUpgraded(db, id, rows, (record: PartyRecord) => {
    party = foldParty([record], party);
    return phaseOf(party) === 'over' ? { ...record, places: oldFinalPlaces(party) } : record;
  });
}

/** From the first record that cannot be read, rows are kept as they are and marked as damaged. Gives whether none was. */
async function insertUpgraded<Entry extends Stamped>(
  db: Queries,
  log: string,
  rows: readonly OldRow[],
  upgrade: (record: Entry) => Entry,
): Promise<boolean> {
  const upgraded: RecordRow[] = [];
  try {
    for (const { seq, at, body } of rows)
      upgraded.push(makeRow(log, upgrade({ ...JSON.parse(body), seq, at: Number(at) })));
  } catch {
    // The rest is added below.
  }
  const damaged = rows.slice(upgraded.length).map(({ seq, at, body }) => ({ log_id: log, seq, at, body, checksum: 0 }));
  const all = [...upgraded, ...damaged];
  for (let from = 0; from < all.length; from += ROWS_AT_ONCE) {
    const some = all.slice(from, from + ROWS_AT_ONCE);
    await db.insertInto('records').values(some).execute();
  }
  return damaged.length === 0;
}
