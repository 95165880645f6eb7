// What the host's own page does for guests, as commands. They work on the database, beside a running server or without one.

import { quote } from '../../basics/text.ts';
import { changeRoomCode, putOutDevice, raiseRevision, readRoomCode } from '../../room/players/admission.ts';
import { answerClaim } from '../../room/players/recovery.ts';
import { openClaims } from '../../room/store/claims.ts';
import { admittedDevices } from '../../room/store/players.ts';
import { Database } from '../../server/database/database.ts';
import { requireDatabase } from '../../server/database/sqlite.ts';
import { cryptoIds } from '../../server/system.ts';
import { CommandFailed, print } from '../terminal.ts';
import { databaseUrl } from './environment.ts';

async function withDatabase(folder: string, work: (database: Database) => Promise<string>): Promise<void> {
  const url = databaseUrl();
  if (!url) requireDatabase(folder);
  const database = await Database.open(url ?? folder);
  await print(await work(database).finally(() => database.close()));
}

export function code(folder: string, changes: boolean): Promise<void> {
  return withDatabase(folder, async (database) =>
    changes
      ? database.write((db) => changeRoomCode(db, cryptoIds, Date.now()))
      : (await readRoomCode(database.read)).code,
  );
}

export function putOut(folder: string, device: string | undefined): Promise<void> {
  return withDatabase(folder, async (database) => {
    if (device === undefined) {
      const lines = (await admittedDevices(database.read)).map(({ id, createdAt, names }) =>
        [id, new Date(createdAt).toLocaleDateString('sv'), ...names.map(quote)].join('  '),
      );
      return lines.join('\n') || 'No device has been let in.';
    }
    const newCode = await database.write((db) => putOutDevice(db, cryptoIds, device, Date.now()));
    if (!newCode) throw new CommandFailed(`there is no device ${quote(device)}; “layover put-out” lists them`);
    return `The device is out. The room's code is now ${newCode}.`;
  });
}

export function approve(folder: string, typed: string | undefined): Promise<void> {
  return withDatabase(folder, async (database) => {
    if (typed === undefined) {
      const claims = await openClaims(database.read, Date.now());
      const lines = claims.map((claim) => `${claim.code}  asks for ${quote(claim.player.name)}`);
      return lines.join('\n') || 'Nobody is asking for a profile.';
    }
    const claim = await database.write((db) => answerClaim(db, typed, true, Date.now()));
    if (!claim) throw new CommandFailed(`nobody is waiting with the code ${quote(typed)}; a request lasts ten minutes`);
    await database.write(raiseRevision);
    return `${quote(claim.player.name)} has their profile back.`;
  });
}
