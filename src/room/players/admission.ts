// Who is let into the room. "Who may come in" in docs/hosting.md states the rules.
import type { Dependencies } from '../dependencies.ts';
import type { Ids } from '../ids.ts';
import type { Caller, Handlers } from '../requests.ts';
import { Refused } from '../requests.ts';
import { unusedCode } from '../store/logs.ts';
import { admittedDevices, findDevice, setAdmission } from '../store/players.ts';
import type { Queries } from '../store/schema.ts';

/** Every code that lets a stranger in makes guessing one easier, so those of tables and parties do so only while in use. */
const INVITATION_MS = 7 * 24 * 3_600_000;

type Needs = Pick<Dependencies, 'store' | 'clock' | 'ids' | 'isOpen'>;

export function isAdmitted({ isOpen }: Pick<Needs, 'isOpen'>, { device, isHost }: Omit<Caller, 'addresses'>): boolean {
  return isOpen || isHost || device.admission === 'admitted';
}

export async function readRoomCode(db: Queries): Promise<{ code: string; changedAt: number }> {
  const room = await db.selectFrom('room').select(['code', 'code_changed_at']).executeTakeFirstOrThrow();
  return { code: room.code, changedAt: Number(room.code_changed_at) };
}

/** The codes of the tables and parties so far stop letting strangers in too. */
export async function changeRoomCode(db: Queries, ids: Ids, now: number): Promise<string> {
  const code = await unusedCode(db, ids);
  await db.updateTable('room').set({ code, code_changed_at: now }).execute();
  return code;
}

/** Anyone can be a new device by clearing their cookies, so the room's code changes. Gives it, or null for no such device. */
export async function putOutDevice(db: Queries, ids: Ids, device: string, now: number): Promise<string | null> {
  if (!(await findDevice(db, 'id', device))) return null;
  await setAdmission(db, device, 'put-out');
  return changeRoomCode(db, ids, now);
}

/** Refuses a stranger whom the code of a table or party, made and last used at these times, may not let in. */
export async function checkInvitation(needs: Needs, caller: Caller, madeAt: number, usedAt: number): Promise<void> {
  if (isAdmitted(needs, caller)) return;
  const { changedAt } = await readRoomCode(needs.store.read);
  const isCurrent = madeAt >= changedAt && needs.clock.now() - usedAt < INVITATION_MS;
  if (!isCurrent || caller.device.admission === 'put-out') throw new Refused('old-code');
}

/** For a device that has shown a code. The host's own machine needs none, and so is not listed among the guests. */
export async function admit({ store }: Needs, { device, isHost }: Caller): Promise<void> {
  if (!isHost && device.admission !== 'admitted') await store.write((db) => setAdmission(db, device.id, 'admitted'));
}

export function admissionHandlers({
  store,
  clock,
  ids,
}: Needs): Handlers<'devices' | 'putOutDevice' | 'changeRoomCode'> {
  return {
    devices: () => admittedDevices(store.read),

    async putOutDevice(_, { id }) {
      const code = await store.write((db) => putOutDevice(db, ids, id, clock.now()));
      if (!code) throw new Refused('not-found');
      return { code };
    },

    changeRoomCode: async () => ({ code: await store.write((db) => changeRoomCode(db, ids, clock.now())) }),
  };
}
