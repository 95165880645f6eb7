import './profile.css';
import { t } from 'i18next';
import { type ReactNode, useEffect, useRef } from 'react';
import { useCall } from '../../connection/calls.ts';
import { room } from '../../connection/room.ts';
import { Button } from '../../ui/button.tsx';
import { useBusy } from '../../ui/fields.tsx';
import { orToast, toast } from '../../ui/toasts.tsx';

/** On the host's own screen: a returning player asks for their profile. */
export function ClaimAlerts(): ReactNode {
  const claims = useCall('claims', {}, 'host');
  const [, run] = useBusy();
  const claim = claims?.ok && claims.value[0];
  if (!claim) return null;
  const answer = (approve: boolean): void =>
    run(() => orToast(room.call('answerClaim', { code: claim.code, approve })));
  return (
    <aside className="claim-alert card stack" aria-label={t('profile.request')}>
      <p role="alert">{t('profile.asks', { name: claim.player.name, code: claim.code })}</p>
      <div className="row">
        <Button className="grow" onClick={() => answer(false)}>
          {t('profile.deny')}
        </Button>
        <Button className="primary grow" onClick={() => answer(true)}>
          {t('profile.approve')}
        </Button>
      </div>
    </aside>
  );
}

/** On a guest's screen, whichever is open: says how the host has answered their request. */
export function ClaimAnswer(): ReactNode {
  const claims = useCall('claims', {}, 'own');
  const claim = claims?.ok ? claims.value[0] : undefined;
  const asked = useRef(claim);
  useEffect(() => {
    const answered = claim ? undefined : asked.current;
    asked.current = claim;
    if (!answered) return;
    void room.call('me', {}).then((now) => {
      const isGranted = now.ok && now.value.players.some(({ id }) => id === answered.player.id);
      toast(t(isGranted ? 'profile.welcomeBack' : 'profile.denied', { name: answered.player.name }), !isGranted);
    });
  }, [claim]);
  return null;
}
