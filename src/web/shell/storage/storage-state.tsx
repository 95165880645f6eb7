import { t } from 'i18next';
import { type ReactNode, useState } from 'react';
import type { StorageState } from '../../backend/backend.ts';
import { backend } from '../../backend/index.ts';
import { hrefOf } from '../navigation.ts';
import { Store, useStore } from '../store.ts';
import { Dialog } from '../ui/dialog.tsx';
import { toast } from '../ui/toasts.tsx';

const storageState = new Store<Exclude<StorageState, 'cleared'>>('ok');
backend.local?.watchState((state) => {
  if (state === 'cleared') toast(t('storage.cleared'), true);
  else storageState.set(state);
});

export function useIsSaving(): boolean {
  return useStore(storageState) === 'ok';
}

const RESTORED = 'layover-restored';

/** Opens the home screen afresh, where `announceRestore` says that the backup is restored. */
export function reloadAfterRestore(): void {
  history.replaceState(RESTORED, '', hrefOf('/'));
  location.reload();
}

export function announceRestore(): void {
  if (history.state !== RESTORED) return;
  history.replaceState(null, '');
  toast(t('storage.restored'));
}

/** Says that the browser has stopped storing games. A tag at the table goes on saying it. */
export function StorageWarning(): ReactNode {
  const state = useStore(storageState);
  const [seen, setSeen] = useState(false);
  if (state === 'ok' && seen) setSeen(false);
  if (state === 'ok' || seen) return null;
  return (
    <Dialog title={t('storage.notSaved')} onClose={() => setSeen(true)}>
      <p role="alert">{t(`storage.${state}`)}</p>
      <p>{t('storage.advice')}</p>
      <button type="button" className="button primary" onClick={() => setSeen(true)}>
        {t('storage.playAnyway')}
      </button>
    </Dialog>
  );
}
