import { room } from '../../connection/room.ts';
import { download } from '../copy-and-download.ts';
import { orToast } from '../toasts.tsx';

/** The present date and time, for a file's name. The Swedish locale writes year-month-day, which sorts well. */
export function fileStamp(): string {
  return new Date().toLocaleString('sv').slice(0, 16).replace(' ', '-').replace(':', '');
}

export function saveFileName(game: string, title = ''): string {
  return `${title.replace(/[\\/:*?"<>|]/g, '-') || `${game}-${fileStamp()}`}.json`;
}

export async function downloadSave({ id, game, title }: { id: string; game: string; title?: string }): Promise<void> {
  const text = await orToast(room.call('exportSave', { id }));
  const name = saveFileName(game, title);
  if (text) download(name, text, 'application/json', room.saveUrl?.(id, name));
}
