import { t } from 'i18next';
import { Copy, Download } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Table } from '../../../protocol/table.ts';
import { backend } from '../../backend/index.ts';
import { useMe } from '../profile/me.ts';
import { useIsSaving } from '../storage/storage-state.tsx';
import { copy } from '../ui/copy-and-download.ts';
import { Ask, useBusy } from '../ui/fields.tsx';
import { orToast, refusalText, toast } from '../ui/toasts.tsx';
import { useRequest } from '../use-request.ts';
import { downloadSave } from './export.ts';

interface SaveOptionsProps {
  readonly table: Table;
  /** False while a ranked game is running. */
  readonly mayCopy: boolean;
  onDone(): void;
}

export function SaveOptions({ table, mayCopy, onDone }: SaveOptionsProps): ReactNode {
  const { limits } = useMe();
  const isSaving = useIsSaving();
  const whatIsKept = table.lesson ? 'save.lesson' : 'save.automatic';
  const [, run] = useBusy();
  // Safari copies only during the tap itself, so the text is fetched when the dialog opens.
  const [text] = useRequest('exportSave', { id: table.id });
  const copyText = (): void =>
    text?.ok ? copy(text.value) : toast(refusalText(text?.error.code ?? 'unreachable'), true);
  const keep = async (title: string): Promise<void> => {
    if (!(await orToast(backend.request('fork', { id: table.id, title })))) return;
    onDone();
    toast(t('save.kept', { title }));
  };
  return (
    <>
      <p className="muted">{t(isSaving ? whatIsKept : 'storage.advice')}</p>
      <div className="row">
        <button
          type="button"
          className="button primary grow"
          onClick={() => run(() => downloadSave(table).then(onDone))}
        >
          <Download />
          {t('save.download')}
        </button>
        <button type="button" className="button" disabled={!text} onClick={copyText}>
          <Copy />
          {t('save.copy')}
        </button>
      </div>
      {mayCopy && isSaving && (
        <Ask label={t('save.keepAs')} verb={t('save.keep')} maxLength={limits.titleLength} onAnswer={keep} />
      )}
    </>
  );
}
