import { t } from 'i18next';
import { Download, Upload } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import type { RefusalCode } from '../../../protocol/refusals.ts';
import type { LocalStorageControls } from '../../backend/backend.ts';
import { fileStamp } from '../saves/export.ts';
import { download } from '../ui/copy-and-download.ts';
import { Confirm } from '../ui/dialog.tsx';
import { useBusy } from '../ui/fields.tsx';
import { orToast, refusalText } from '../ui/toasts.tsx';
import { reloadAfterRestore } from './storage-state.tsx';

export async function downloadBackup(storage: LocalStorageControls): Promise<void> {
  const file = await orToast(storage.backUp());
  if (file) download(`layover-${fileStamp()}.layover`, file, 'application/octet-stream');
}

/** One file of everything that this browser keeps, and the way to bring it back. */
export function Backup({ storage }: { storage: LocalStorageControls }): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  const [chosen, setChosen] = useState<File | null>(null);
  const [refused, setRefused] = useState<RefusalCode | null>(null);
  const [busy, run] = useBusy();
  const restore = async (file: File): Promise<void> => {
    const answer = await storage.restore(file);
    if (answer.ok) reloadAfterRestore();
    else setRefused(answer.error.code);
  };

  return (
    <section className="card stack">
      <h2>{t('storage.backup')}</h2>
      <p className="muted small">{t('storage.why')}</p>
      <div className="row">
        <button
          type="button"
          className="button grow"
          disabled={busy}
          onClick={() => run(() => downloadBackup(storage))}
        >
          <Download />
          {t('storage.download')}
        </button>
        <button type="button" className="button grow" disabled={busy} onClick={() => picker.current?.click()}>
          <Upload />
          {t('storage.restore')}
        </button>
      </div>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ target }) => {
          setRefused(null);
          setChosen(target.files?.[0] ?? null);
          // Otherwise choosing the same file again would do nothing.
          target.value = '';
        }}
      />
      {refused && (
        <p className="remarks bad" role="alert">
          {refusalText(refused)}
        </p>
      )}
      {chosen && (
        <Confirm
          title={t('storage.restore')}
          verb={t('storage.replace')}
          onClose={() => setChosen(null)}
          onConfirm={() => run(() => restore(chosen))}
        >
          {t('storage.replaceWarning', { name: chosen.name })}
        </Confirm>
      )}
    </section>
  );
}
