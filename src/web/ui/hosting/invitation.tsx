import './invitation.css';
import { t } from 'i18next';
import { Copy, Plane } from 'lucide-react';
import { lazy, type ReactNode, Suspense } from 'react';
import { Button } from '../button.tsx';
import { copy } from '../copy-and-download.ts';
import { Flaps } from '../flaps.tsx';
import { sizeVariables } from '../hooks.ts';
import { AddressPicker, JoinHelp, useGuestAddress } from './guest-address.tsx';

const QrCode = lazy(() => import('../qr-code.tsx'));

/** The boarding pass: a link, a short code and a QR code that all lead to the table or party. */
export function Invitation({ code, codeLabel = t('invite.code') }: { code: string; codeLabel?: string }): ReactNode {
  const guest = useGuestAddress();
  const link = `${guest.address}/join/${code}`;

  return (
    <section ref={sizeVariables} className="pass paper" aria-label={t('invite.title')}>
      <h2 className="pass-head">
        <Plane fill="currentColor" />
        {t('invite.title')}
      </h2>
      <div className="pass-body">
        <div className="pass-words">
          <p className="signage pass-label">{codeLabel}</p>
          <Flaps text={code} />
          <p className="small">{t(guest.choices.length > 0 ? 'invite.how' : 'invite.private')}</p>
        </div>
        <div className="pass-code">
          <Suspense>
            <QrCode text={link} label={t('invite.qr')} />
          </Suspense>
        </div>
      </div>
      <div className="pass-stub">
        <span className="grow pass-link">{link}</span>
        <Button onClick={() => copy(link)}>
          <Copy />
          {t('common.copy')}
        </Button>
        <AddressPicker {...guest} />
      </div>
      <JoinHelp />
    </section>
  );
}
