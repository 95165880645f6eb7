import '../table/invitation.css';
import { t } from 'i18next';
import { Users, Wifi } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { createPortal } from 'react-dom';
import { refreshMe, useMe } from '../profile/me.ts';
import { Flaps } from '../ui/flaps.tsx';
import QrCode from '../ui/qr-code.tsx';
import { AddressPicker, JoinHelp, useGuestAddress } from './guest-address.tsx';
import { GuestDevices } from './guest-devices.tsx';

/** The laptop's address changes when it joins another Wi-Fi or a hotspot. */
const REFRESH_MS = 5000;

/** On the host's home screen: how the others get into the room. */
export default function HostCard(): ReactNode {
  const guest = useGuestAddress();
  const { roomCode } = useMe();
  const [showsGuests, setShowsGuests] = useState(false);
  useEffect(() => {
    const interval = setInterval(() => document.hidden || refreshMe(), REFRESH_MS);
    return () => clearInterval(interval);
  }, []);
  const isReachable = guest.choices.length > 0;

  return (
    <section className="pass paper host-card" aria-label={t('hosting.title')}>
      <h2 className="pass-head">
        <Wifi />
        <span className="grow">{t('hosting.title')}</span>
        {roomCode && (
          <button
            type="button"
            className="button quiet icon"
            aria-label={t('hosting.guests.title')}
            title={t('hosting.guests.title')}
            onClick={() => setShowsGuests(true)}
          >
            <Users />
          </button>
        )}
      </h2>
      {isReachable ? (
        <div className="pass-body">
          <div className="pass-words">
            <p>{t('hosting.scan')}</p>
            {guest.choices.length > 1 ? <AddressPicker {...guest} /> : <b className="host-address">{guest.address}</b>}
            {roomCode && (
              <p className="row host-code">
                <span className="signage pass-label">{t('hosting.code')}</span>
                <Flaps text={roomCode} />
              </p>
            )}
          </div>
          <div className="pass-code">
            <QrCode text={roomCode ? `${guest.address}/join/${roomCode}` : guest.address} label={t('hosting.qr')} />
          </div>
        </div>
      ) : (
        <p className="host-alone">{t('invite.private')}</p>
      )}
      <JoinHelp />
      {showsGuests && createPortal(<GuestDevices onClose={() => setShowsGuests(false)} />, document.body)}
    </section>
  );
}
