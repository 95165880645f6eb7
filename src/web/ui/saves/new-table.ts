// The requests that create a table.

import { fail } from '../../../basics/result.ts';
import { TOO_LARGE } from '../../../games/files/decode.ts';
import { MAX_FILE_BYTES } from '../../../games/files/limits.ts';
import type { CreatedTable } from '../../../protocol/api.ts';
import { type Answer, refusal } from '../../../protocol/refusals.ts';
import type { InputOf } from '../../../protocol/routes.ts';
import { room } from '../../connection/room.ts';
import { navigate } from '../../device/navigation.ts';
import { preferences } from '../../device/preferences.ts';
import { orToast } from '../toasts.tsx';

export async function goToTable(creating: Answer<CreatedTable>): Promise<void> {
  const created = await orToast(creating);
  if (created) navigate(`/table/${created.id}`);
}

export function setUpTable(table: InputOf<'setUpTable'>): Answer<CreatedTable> {
  return room.call('setUpTable', { pace: preferences.get().pace, ...table });
}

/** A file that is too large is refused by its size alone, without being read. */
export async function loadSave(blob: Blob, options: { as?: 'edited'; lesson?: string } = {}): Answer<CreatedTable> {
  if (blob.size > MAX_FILE_BYTES) return fail({ ...refusal('bad-file'), problems: [TOO_LARGE] });
  const bytes = await blob.arrayBuffer().catch(() => null);
  if (!bytes) return fail(refusal('bad-file'));
  return room.call('loadSave', { file: new Uint8Array(bytes), pace: preferences.get().pace, ...options });
}
