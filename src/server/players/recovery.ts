// A cookie is lost whenever the host's address changes. These are the two ways back to a profile.
import type { Claim, Player } from '../../protocol/api.ts';
import { hashSecret, makeCode, tidyCode } from '../secrets.ts';
import { deleteClaim, insertClaim, openClaims } from '../store/claims.ts';
import type { Database } from '../store/database.ts';
import { findPlayer, holdPlayer, setRecoveryHash } from '../store/players.ts';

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
  if (player) await database.write((db) => holdPlayer(db, device, player.id, Date.now()));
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
    if (approve) await holdPlayer(db, claim.device, claim.player.id, Date.now());
    return { code: claim.code, player: claim.player };
  });
}
