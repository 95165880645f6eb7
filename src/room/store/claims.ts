// Claims: requests to be given a profile, which wait for the host's answer.
import type { Claim } from '../../protocol/api.ts';
import type { Queries } from './schema.ts';

export const CLAIM_LIFETIME_MS = 10 * 60_000;

export interface StoredClaim extends Claim {
  readonly device: string;
}

/** A device has one claim at a time. */
export async function insertClaim(db: Queries, { code, device, player }: StoredClaim, now: number): Promise<void> {
  await db
    .deleteFrom('claims')
    .where((where) => where.or([where('device_id', '=', device), where('created_at', '<', now - CLAIM_LIFETIME_MS)]))
    .execute();
  await db.insertInto('claims').values({ code, device_id: device, player_id: player.id, created_at: now }).execute();
}

export async function deleteClaim(db: Queries, code: string): Promise<void> {
  await db.deleteFrom('claims').where('code', '=', code).execute();
}

export async function openClaims(db: Queries, now: number): Promise<StoredClaim[]> {
  const rows = await db
    .selectFrom('claims')
    .innerJoin('players', 'players.id', 'claims.player_id')
    .select(['code', 'device_id', 'players.id', 'players.name'])
    .where('claims.created_at', '>=', now - CLAIM_LIFETIME_MS)
    .orderBy('claims.created_at')
    .execute();
  return rows.map(({ code, device_id, id, name }) => ({ code, device: device_id, player: { id, name } }));
}
