import { ok, type Result } from '../../basics/result.ts';
import type { MyGame, MyGames } from '../../protocol/api.ts';
import type { Refusal } from '../../protocol/refusals.ts';
import type { Device } from '../players/devices.ts';
import type { Room } from '../room.ts';
import { deleteTable } from '../store/logs.ts';
import { dropMembers, keptTables, membersOf } from '../store/members.ts';
import { checkIsPlayer } from './door.ts';
import { cardOf } from './storage.ts';

export async function listMyGames(room: Room, device: Device, offset: number, limit: number): Promise<MyGames> {
  const rows = await keptTables(room.database.read, device.held, offset, limit + 1);
  const games: MyGame[] = [];
  for (const { id, title } of rows.slice(0, limit)) {
    // One damaged log must not take the whole list with it.
    const stored = await room.tables.peek(id).catch(room.report);
    if (!stored) continue;
    const { play, practice, lesson, ranked = false, updatedAt: playedAt } = stored.table;
    const standings = play ? stored.game.standings(play.state) : [];
    games.push({ ...cardOf(stored), title, playedAt, practice, lesson, ranked, standings, state: play?.state ?? null });
  }
  return { games, more: rows.length > limit };
}

/** A game that others played too stays theirs, and this device only leaves it. The last one out deletes it. */
export async function deleteMyGame(room: Room, device: Device, id: string): Promise<Result<null, Refusal>> {
  const allowed = await checkIsPlayer(room, device, id);
  if (!allowed.ok) return allowed;
  // Deleting is leaving, even alone: in a ranked game that is last place. A log that cannot be read has no game to leave.
  const live = await room.tables.open(id).catch(room.report);
  const left = await live?.command(device, { type: 'leave' });
  if (left?.ok === false) return left;

  const isShared = await room.database.write(async (db) => {
    const others = (await membersOf(db, id)).some(({ player, kept }) => kept && !device.held.includes(player));
    await (others ? dropMembers(db, id, device.held) : deleteTable(db, id));
    return others;
  });
  await room.tables.announce(
    isShared ? { type: 'dismissed', table: id, device: device.id } : { type: 'deleted', table: id },
  );
  return ok(null);
}
