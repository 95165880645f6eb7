// This device's request for a profile. It is followed outside the components, so the answer arrives on whichever screen is open.
import { t } from 'i18next';
import type { Claim } from '../../../protocol/api.ts';
import { backend } from '../../backend/index.ts';
import { Store } from '../store.ts';
import { orToast, toast } from '../ui/toasts.tsx';
import { me, refreshMe } from './me.ts';

const POLL_MS = 1500;

/** Null unless a request is waiting for the host. */
export const ownClaim = new Store<Claim | null>(null);

export async function makeClaim(player: string): Promise<void> {
  const claim = await orToast(backend.request('claim', { player }));
  if (claim) void follow(claim);
}

/** Finds a request that was made before a reload. Not for the host, whom the room tells of everyone's requests. */
export async function resumeClaim(): Promise<void> {
  const waiting = await backend.request('claims', {});
  const claim = waiting.ok && waiting.value[0];
  if (claim && !ownClaim.get()) void follow(claim);
}

async function follow(claim: Claim): Promise<void> {
  ownClaim.set(claim);
  while (await isWaiting(claim)) await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  await refreshMe();
  const known = me.get();
  const granted = known?.ok && known.value.players.some(({ id }) => id === claim.player.id);
  toast(t(granted ? 'profile.welcomeBack' : 'profile.denied', { name: claim.player.name }), !granted);
  ownClaim.set(null);
}

async function isWaiting(claim: Claim): Promise<boolean> {
  const waiting = await backend.request('claims', {});
  return !waiting.ok || waiting.value.some(({ code }) => code === claim.code);
}
