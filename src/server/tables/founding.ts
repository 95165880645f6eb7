// Making tables: from the set-up screen, from a file, or from a point of another game.
import { fail, ok, type Result } from '../../basics/result.ts';
import { explain, type Problem } from '../../games/files/problem.ts';
import type { Game, GameRecord } from '../../games/game.ts';
import type { Made, NewTable, SeatPlan } from '../../protocol/api.ts';
import { type Refusal, refusal, refuse } from '../../protocol/refusals.ts';
import { holds } from '../../protocol/standing.ts';
import { occupantOf, type Table, type TableSeat } from '../../protocol/table.ts';
import { check, checkLength } from '../check.ts';
import type { Device } from '../players/devices.ts';
import type { Room } from '../room.ts';
import { setTitle } from '../store/members.ts';
import { type Blueprint, freshBlueprint, type Import, importedBlueprint } from './blueprints.ts';
import { type StoredTable, saveNewTable } from './storage.ts';

type Founding = Promise<Result<Made, Refusal>>;

export async function setUpTable(room: Room, device: Device, game: Game, request: NewTable): Founding {
  const setup = check(game.setupSchema, request.setup);
  if (!setup.ok) return setup;
  if (request.seats.length !== game.seats.count) return refuse('bad-request', `seats: expected ${game.seats.count}`);
  const seats = await fillSeats(room, device, request.seats);
  if (!seats.ok) return seats;
  const { pace, listed } = request;
  const blueprint = freshBlueprint(game, setup.value, { owner: device.current.id, seats: seats.value, pace, listed });
  return blueprint.ok ? found(room, device, blueprint.value) : blueprint;
}

/** A name is one of the device's profiles. Nameless seats go to its current one, and the first shows that one's name. */
async function fillSeats(
  room: Room,
  device: Device,
  plans: readonly SeatPlan[],
): Promise<Result<TableSeat[], Refusal>> {
  const seats: TableSeat[] = [];
  for (const plan of plans) {
    if (plan.kind !== 'human') seats.push(plan);
    else if (!plan.name) seats.push({ kind: 'human', player: device.current.id });
    else {
      const player = await room.profiles.named(device, plan.name);
      if (!player.ok) return player;
      seats.push({ kind: 'human', player: player.value.id, name: plan.name });
    }
  }
  const { id, name } = device.current;
  const own = seats.filter((seat) => holds([id], seat));
  const unsigned = name && own.length > 0 && own.every((seat) => !('name' in seat));
  return ok(unsigned ? seats.with(seats.indexOf(own[0] as TableSeat), { kind: 'human', player: id, name }) : seats);
}

export function badFile(problems: readonly Problem[]): Refusal {
  return { ...refusal('bad-file', problems.map((problem) => explain(problem)).join('; ')), problems };
}

export async function loadFile(room: Room, device: Device, game: Game, file: Uint8Array, how: Import): Founding {
  const loaded = game.readSave(file);
  if (!loaded.ok) return fail(badFile(loaded.error));
  const made = await found(room, device, importedBlueprint(game, loaded.value, how));
  return made.ok ? ok({ ...made.value, notices: loaded.value.notices }) : made;
}

export function recordOf({ play, seats }: Table): GameRecord | null {
  return play && { opening: play.opening, actions: play.actions, occupants: seats.map(occupantOf) };
}

export async function fork(
  room: Room,
  device: Device,
  { game, table }: StoredTable,
  keep: number,
  title = '',
): Founding {
  const record = recordOf(table);
  if (!record || keep > record.actions.length) return refuse('not-now');
  const checked = checkLength(title, room.settings.limits.titleLength);
  if (!checked.ok) return checked;
  const how: Import = { owner: device.current.id, pace: table.pace, as: 'loaded' };
  return found(
    room,
    device,
    importedBlueprint(game, { ...record, actions: record.actions.slice(0, keep) }, how),
    title,
  );
}

async function found(room: Room, device: Device, blueprint: Blueprint, title = ''): Founding {
  if (!(await room.throttle.allows('tablesPerDevice', device.id))) return refuse('too-many-tables');
  const { id } = blueprint.charter;
  await room.database.write(async (db) => {
    await saveNewTable(db, blueprint, Date.now());
    if (title) await setTitle(db, id, device.held, title);
  });
  return ok({ id });
}
