import { t } from 'i18next';
import { KeyRound } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { GuestDevice } from '../../../protocol/api.ts';
import type { Answer } from '../../../protocol/refusals.ts';
import { backend } from '../../backend/index.ts';
import { dateOf, listOf } from '../../locales/language.ts';
import { refreshMe, useMe } from '../profile/me.ts';
import { Confirm, Dialog } from '../ui/dialog.tsx';
import { Flaps } from '../ui/flaps.tsx';
import { orToast } from '../ui/toasts.tsx';
import { useRequest } from '../use-request.ts';

/** For the host: the devices that have been let in, and the room's code. */
export function GuestDevices({ onClose }: { onClose(): void }): ReactNode {
  const { roomCode } = useMe();
  const [answer, reload] = useRequest('devices', {});
  const [asking, setAsking] = useState<GuestDevice | 'new-code' | null>(null);
  const nameOf = ({ names }: GuestDevice): string => listOf(names) || t('seats.guest');
  const change = (request: Answer<unknown>): Promise<unknown> => orToast(request).then(reload).then(refreshMe);
  const close = (): void => setAsking(null);

  return (
    <Dialog title={t('hosting.guests.title')} onClose={onClose}>
      <div className="row">
        <Flaps text={roomCode ?? ''} />
        <button type="button" className="button grow" onClick={() => setAsking('new-code')}>
          <KeyRound />
          {t('hosting.guests.newCode')}
        </button>
      </div>
      {answer?.ok && answer.value.length === 0 && <p className="muted">{t('hosting.guests.none')}</p>}
      {answer?.ok &&
        answer.value.map((device) => (
          <div key={device.id} className="row">
            <span className="grow">
              <b className="clip">{nameOf(device)}</b>
              <small className="muted clip">{t('hosting.guests.since', { date: dateOf(device.createdAt) })}</small>
            </span>
            <button
              type="button"
              className="button"
              aria-label={t('hosting.guests.putOutNamed', { name: nameOf(device) })}
              onClick={() => setAsking(device)}
            >
              {t('hosting.guests.putOut')}
            </button>
          </div>
        ))}
      {asking === 'new-code' ? (
        <Confirm
          title={t('hosting.code')}
          verb={t('hosting.guests.newCode')}
          safe
          onClose={close}
          onConfirm={() => change(backend.request('changeRoomCode', {}))}
        >
          {t('hosting.guests.newCodeWarning')}
        </Confirm>
      ) : (
        asking && (
          <Confirm
            title={nameOf(asking)}
            verb={t('hosting.guests.putOut')}
            onClose={close}
            onConfirm={() => change(backend.request('putOutDevice', { id: asking.id }))}
          >
            {t('hosting.guests.putOutWarning')}
          </Confirm>
        )
      )}
    </Dialog>
  );
}
