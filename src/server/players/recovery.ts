// A cookie is lost whenever the host's address changes. These are the two ways back to a profile.

import type { Claim, Player } from '../../protocol/api.ts';
import { hashSecret, makeCode, tidyCode } from '../secrets.ts';
import { deleteClaim, insertClaim, openClaims } from '../store/claims.ts';
import type { Database } from '../store/database.ts';
import { isMemberAnywhere } from '../store/members.ts';
import { findPlayer, holdPlayer, playersOf, releasePlayer, setRecoveryHash } from '../store/players.ts';
import type { Queries } from '../store/schema.ts';

/** About 71 bits: too many to find even from a stolen hash. */
const RECOVERY_CODE_LENGTH = 16;
const CLAIM_CODE_LENGTH = 5;

/** Only its hash is kept, so it can be shown just this once. It replaces any earlier code. */
export async function issueRecoveryCode(database: Database, player: string): Promise<string> {
  const code = makeCode(RECOVERY_CODE_LENGTH);
  await database.write((db) => setRecoveryHash(db, player, hashSecret(code)));
  return code.replace(/(.{4})(?=.)/g, '$1-');
}

export async function reclaimByCode(database: Database, device: string, typed: string): Promise<Player | null> {
  const player = await findPlayer(database.read, 'recovery_hash', hashSecret(tidyCode(typed)));
  if (player) await database.write((db) => handOver(db, device, player.id));
  return player;
}

export async function askHost(database: Database, device: string, id: string): Promise<Claim | null> {
  const player = await findPlayer(database.read, 'id', id);
  if (!player) return null;
  const code = makeCode(CLAIM_CODE_LENGTH);
  await database.write((db) => insertClaim(db, { code, device, player }, Date.now()));
  return { code, player };
}

/** Null if no such claim is waiting. */
export function answerClaim(database: Database, typed: string, approve: boolean): Promise<Claim | null> {
  return database.write(async (db) => {
    const claim = (await openClaims(db, Date.now())).find(({ code }) => code === tidyCode(typed));
    if (!claim) return null;
    await deleteClaim(db, claim.code);
    if (approve) await handOver(db, claim.device, claim.player.id);
    return { code: claim.code, player: claim.player };
  });
}

/** The nameless profile that a new device starts with makes way, unless it has been to a table already. */
async function handOver(db: Queries, device: string, player: string): Promise<void> {
  for (const { id, name } of await playersOf(db, device)) {
    if (name === '' && !(await isMemberAnywhere(db, id))) await releasePlayer(db, device, id);
  }
  await holdPlayer(db, device, player, Date.now());
}
