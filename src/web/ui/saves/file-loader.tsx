import { t } from 'i18next';
import { type ReactNode, useEffect } from 'react';
import type { Result } from '../../../basics/result.ts';
import type { CreatedTable } from '../../../protocol/api.ts';
import type { Refusal } from '../../../protocol/refusals.ts';
import { Observable, useObservable } from '../../connection/observable.ts';
import { navigate } from '../../device/navigation.ts';
import { Button } from '../button.tsx';
import { Confirm, Dialog } from '../dialog.tsx';
import { refusalText } from '../toasts.tsx';
import { FileSources, Remarks, useDroppedFile } from './file-sources.tsx';
import { loadSave } from './new-table.ts';

interface Attempt {
  readonly name: string;
  readonly answer: Result<CreatedTable, Refusal>;
}

/** Null while the dialog is closed. */
const loader = new Observable<{ readonly attempt?: Attempt } | null>(null);
/** A file that waits for the player to agree to leave the table. */
const unconfirmed = new Observable<{ readonly file: Blob; readonly name: string } | null>(null);
let asksFirst = false;

export function openLoader(): void {
  loader.set({});
}

function goTo({ id }: CreatedTable): void {
  loader.set(null);
  navigate(`/table/${id}`);
}

/** A loaded game is always a new table, so a refused file cannot touch the one that is running. */
export async function loadFile(file: Blob, name: string): Promise<void> {
  const answer = await loadSave(file);
  if (answer.ok && !answer.value.notices?.length) goTo(answer.value);
  else loader.set({ attempt: { name, answer } });
}

/** While `wanted`, loading a game asks first, because it takes this device away from people who are playing with it. */
export function useAskBeforeLoading(wanted: boolean): void {
  useEffect(() => {
    asksFirst = wanted;
    return () => {
      asksFirst = false;
    };
  }, [wanted]);
}

async function loadOrAsk(file: Blob, name: string): Promise<void> {
  if (asksFirst) unconfirmed.set({ file, name });
  else await loadFile(file, name);
}

/** The Load dialog, and the whole window as a place to drop a file. */
export function FileLoader(): ReactNode {
  const open = useObservable(loader);
  const asked = useObservable(unconfirmed);
  useDroppedFile(loadOrAsk);
  return (
    <>
      {open && (
        <Dialog title={t('home.gate.load')} onClose={() => loader.set(null)}>
          {open.attempt && <LoadReport {...open.attempt} />}
          <FileSources onFile={loadOrAsk} />
        </Dialog>
      )}
      {asked && (
        <Confirm
          title={t('load.leaveTitle')}
          verb={t('load.anyway')}
          onClose={() => unconfirmed.set(null)}
          onConfirm={() => loadFile(asked.file, asked.name)}
        >
          {t('load.leaveWarning')}
        </Confirm>
      )}
    </>
  );
}

function LoadReport({ name, answer }: Attempt): ReactNode {
  if (!answer.ok) {
    const { code, problems } = answer.error;
    return <Remarks bad title={problems ? t('load.refused', { name }) : refusalText(code)} items={problems ?? []} />;
  }
  return (
    <>
      <Remarks title={t('load.noticed', { name })} items={answer.value.notices ?? []} />
      <Button className="primary" onClick={() => goTo(answer.value)}>
        {t('load.open')}
      </Button>
    </>
  );
}
