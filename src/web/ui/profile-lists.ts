// The lists that games keep under the current profile, such as its solved puzzles.
import type { ListItem } from '../../protocol/routes.ts';
import { me, useCall } from '../connection/calls.ts';
import { useObservable } from '../connection/observable.ts';
import { room } from '../connection/room.ts';
import { orToast } from './toasts.tsx';

export interface ProfileList {
  /** Null until the room has answered. */
  readonly items: readonly ListItem[] | null;
  has(key: string): boolean;
  /** A `value` of null deletes the item. Resolves to whether it was done. */
  set(key: string, value: unknown): Promise<boolean>;
}

/** It does not need the room to have answered, so a screen that works without one can use it. */
export function useProfileList(list: string): ProfileList {
  const known = useObservable(me);
  const id = known?.ok ? known.value.players[0]?.id : undefined;
  const answer = useCall('list', id ? { id, list } : null, 'own');
  const items = answer && (answer.ok ? answer.value : []);
  return {
    items,
    has: (key) => items?.some((item) => item.key === key) ?? false,
    async set(key, value) {
      const change = { id: id ?? '', list, items: [{ key, value }] };
      return id !== undefined && (await orToast(room.call('changeList', change, { mayResend: true }))) !== null;
    },
  };
}
