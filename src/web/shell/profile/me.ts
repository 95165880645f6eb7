import { ok, type Result, unwrap } from '../../../basics/result.ts';
import type { Joined, Me, Player } from '../../../protocol/api.ts';
import type { Refusal, RefusalCode } from '../../../protocol/refusals.ts';
import { backend } from '../../backend/index.ts';
import { navigate } from '../navigation.ts';
import { Store, useStore } from '../store.ts';

const RETRY_MS = 2000;
const FINAL: readonly RefusalCode[] = ['bad-host', 'bad-origin', 'cannot-run', 'damaged'];

/** Null until the room has answered. A screen that needs the room is shown only once this is a success. */
export const me = new Store<Result<Me, Refusal> | null>(null);

/** The first call makes this device known to the room. Call it again whenever the device's profiles may have changed. */
export async function refreshMe(): Promise<void> {
  const answer = await backend.request('me', {});
  if (!answer.ok && me.get()?.ok) return;
  me.set(answer);
  if (!answer.ok && !FINAL.includes(answer.error.code)) setTimeout(refreshMe, RETRY_MS);
}

export function useMe(): Me & { current: Player; held: string[] } {
  const known = unwrap(useStore(me) as Result<Me, Refusal>);
  return { ...known, current: known.players[0] as Player, held: known.players.map(({ id }) => id) };
}

/** The screen that a code leads to, or null for the room's own code. */
export function addressOf(joined: Joined): string | null {
  return 'id' in joined ? `/${joined.party ? 'party' : 'table'}/${joined.id}` : null;
}

/** Goes to a screen after a code was accepted, which may have let this device in. */
export async function enter(address: string, replace: boolean): Promise<void> {
  const known = me.get();
  if (known?.ok) me.set(ok({ ...known.value, admitted: true }));
  navigate(address, { replace });
  await refreshMe();
}
