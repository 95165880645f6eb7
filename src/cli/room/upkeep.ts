// The commands that copy and mend a room's database.

import { reasonOf } from '../../basics/system-errors.ts';
import { quote } from '../../basics/text.ts';
import { backUp, dailyBackupsIn } from '../../server/database/backup.ts';
import { requireDatabase } from '../../server/database/sqlite.ts';
import { claimFolder } from '../../server/folder-lock.ts';
import { StartupError } from '../../server/startup-error.ts';
import { CommandFailed, print } from '../terminal.ts';
import { databaseUrl } from './environment.ts';

function requireSqlite(instead: string): void {
  if (databaseUrl()) throw new CommandFailed(`DATABASE_URL is set, so the games are in PostgreSQL; ${instead}`);
}

/** Runs `work` while no server uses the folder, and keeps one from starting. */
async function whileStopped<Value>(folder: string, work: () => Promise<Value>): Promise<Value> {
  const claim = await claimFolder(folder);
  if (!claim.isOurs) throw new CommandFailed(`Layover is running at ${claim.address}; stop it first`);
  return work().finally(claim.release);
}

export async function backup(folder: string, file: string): Promise<void> {
  requireSqlite('back it up with pg_dump');
  await backUp(folder, file);
  await print('Backed up. To go back to this copy, stop Layover and give it to “layover restore”.');
}

export async function restore(folder: string, file: string | undefined): Promise<void> {
  requireSqlite('restore it with pg_restore');
  const source = file ?? (await dailyBackupsIn(folder))[0];
  if (!source) throw new CommandFailed(`${folder} has no daily backup; name a backup file`);
  const remedies = await import('../../server/database/repair.ts');
  const keptAs = await whileStopped(folder, () =>
    remedies.restore(folder, source).catch((error) => {
      throw error instanceof StartupError ? error : new CommandFailed(`cannot restore ${source}: ${reasonOf(error)}`);
    }),
  );
  await print(`Restored ${source}.${keptAs ? ` The room as it was is kept as ${keptAs}.` : ''}`);
}

export async function repair(folder: string): Promise<void> {
  requireSqlite('this command is for SQLite');
  requireDatabase(folder);
  const remedies = await import('../../server/database/repair.ts');
  const { unreadable, mended, keptAs } = await whileStopped(folder, () =>
    remedies.repair(folder).catch((error) => {
      throw error instanceof StartupError ? error : new CommandFailed(`nothing was changed: ${reasonOf(error)}`);
    }),
  );
  if (!keptAs) return print('Nothing is damaged, and nothing was changed.');
  const lines = [
    ...unreadable.map((table) => `Some rows of ${table} could not be read.`),
    ...mended.map(({ id, records }) =>
      records > 0 ? `${quote(id)} was damaged, and now has ${records} records.` : `${quote(id)} could not be saved.`,
    ),
    `Repaired. The old file is kept as ${keptAs}.`,
  ];
  const [newest] = await dailyBackupsIn(folder);
  if (newest) lines.push(`To go back to ${newest} instead, run “layover restore”.`);
  await print(lines.join('\n'));
}

export async function move(folder: string): Promise<void> {
  const url = databaseUrl();
  if (!url) throw new CommandFailed('set DATABASE_URL to the empty PostgreSQL database that the room should move to');
  requireDatabase(folder);
  const { moveToPostgres } = await import('../../server/database/move.ts');
  const games = await whileStopped(folder, () => moveToPostgres(folder, url));
  await print(
    `Moved the room, with ${games} games. Start Layover with the same DATABASE_URL. The folder still has its copy.`,
  );
}
