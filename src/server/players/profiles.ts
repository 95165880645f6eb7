import { ok, type Result } from '../../basics/result.ts';
import type { Player } from '../../protocol/api.ts';
import { type Refusal, refuse } from '../../protocol/refusals.ts';
import { checkLength } from '../check.ts';
import { makeId } from '../secrets.ts';
import type { Limits } from '../settings.ts';
import type { Database } from '../store/database.ts';
import { holdPlayer, insertPlayer, nameKey, playersOf, releasePlayer, renamePlayer } from '../store/players.ts';
import type { Device } from './devices.ts';

/** The profiles on one device. Each change rereads them in its transaction, since two tabs can ask at once. */
export class Profiles {
  /** How many profiles have been given up through this process, so that a socket can tell when to look again. */
  forgotten = 0;
  readonly #database: Database;
  readonly #limits: Limits;

  constructor(database: Database, limits: Limits) {
    this.#database = database;
    this.#limits = limits;
  }

  /** The device's profile of this name. A nameless one takes the name, unless it is known to be `another` person's. */
  async named(device: Device, name: string, another: boolean): Promise<Result<Player, Refusal>> {
    const checked = checkLength(name, this.#limits.nameLength);
    if (!checked.ok) return checked;
    return this.#database.write(async (db) => {
      const players = await playersOf(db, device.id);
      const known = players.find((player) => nameKey(player.name) === nameKey(name));
      if (known) return ok(known);
      const nameless = another ? undefined : players.find((player) => player.name === '');
      if (!nameless && players.length >= this.#limits.profilesPerDevice) return refuse('too-many-profiles');
      const player = { id: nameless?.id ?? makeId(), name };
      if (nameless) await renamePlayer(db, player);
      else {
        await insertPlayer(db, player, Date.now());
        await holdPlayer(db, device.id, player.id, 0);
      }
      return ok(player);
    });
  }

  async rename(device: Device, player: Player): Promise<Result<Player, Refusal>> {
    const checked = checkLength(player.name, this.#limits.nameLength);
    if (!checked.ok) return checked;
    return this.#database.write(async (db) => {
      const others = (await playersOf(db, device.id)).filter(({ id }) => id !== player.id);
      if (others.some(({ name }) => nameKey(name) === nameKey(player.name))) return refuse('name-taken');
      await renamePlayer(db, player);
      return ok(player);
    });
  }

  async choose(device: Device, player: string): Promise<void> {
    await this.#database.write((db) => holdPlayer(db, device.id, player, Date.now()));
  }

  /** The profile and its games stay in the room, and can be reclaimed. */
  async forget(device: Device, player: string): Promise<Result<null, Refusal>> {
    const result = await this.#database.write(async (db) => {
      if ((await playersOf(db, device.id)).length < 2) return refuse('last-profile');
      await releasePlayer(db, device.id, player);
      return ok(null);
    });
    if (result.ok) this.forgotten++;
    return result;
  }
}
