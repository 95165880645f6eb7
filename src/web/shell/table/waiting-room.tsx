import { t } from 'i18next';
import { Tv } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { fewestSeats } from '../../../games/game.ts';
import { awaitsAbsentPlayer, isParticipant, mayStart } from '../../../protocol/table-queries.ts';
import { backend } from '../../backend/index.ts';
import { HostingNote } from '../hosting/hosting-note.tsx';
import { navigate, openDisplay } from '../navigation.ts';
import { Confirm } from '../ui/dialog.tsx';
import { Page } from '../ui/page.tsx';
import { Chat } from './chat.tsx';
import { Invitation } from './invitation.tsx';
import { Seats } from './seats.tsx';
import { spectatorsOf, type TableSession } from './session.ts';
import { OwnerSettings } from './settings.tsx';
import { TableTerms } from './table-terms.tsx';
import { OfflineTag } from './tags.tsx';

/** A table before its game starts. The owner sees the invitation first, and a guest the seats. */
export default function WaitingRoom({ session }: { session: TableSession }): ReactNode {
  const { view, table, isOwner, held, online, send } = session;
  const fewest = fewestSeats(view.rules, table.setup);
  const ready = table.seats.filter(({ kind }) => kind === 'human' || kind === 'bot').length >= fewest;
  const whyNotReady = fewest > view.rules.seats.fewest ? 'setup.tooFewForTeams' : 'waiting.forGuests';
  const hasOpen = table.seats.some(({ kind }) => kind === 'open');
  const present = session.presence.devices.flat().map(({ id }) => id);
  const canStart = mayStart(table, held, present);
  const awaitsPlayer = awaitsAbsentPlayer(table, present);
  const advice = isOwner
    ? (hasOpen || !ready) && t(ready ? 'waiting.openStayEmpty' : whyNotReady)
    : t(canStart ? 'waiting.ownerAway' : 'waiting.forOwner');

  const [confirmingStart, setConfirmingStart] = useState(false);
  const start = (): unknown => send({ type: 'start' });

  const invitation = (
    <div key="invitation" className="stack">
      {backend.local ? <HostingNote /> : <Invitation code={table.code} />}
      <button type="button" className="button" onClick={() => openDisplay(`table/${table.id}`)}>
        <Tv />
        {t('table.tool.display')}
      </button>
    </div>
  );
  const seats = (
    <section key="seats" className="card stack">
      <h2>
        {t('table.players')} <OfflineTag online={online} />
      </h2>
      <TableTerms session={session} />
      <Seats session={session} />
      {canStart && (
        <button
          type="button"
          className="button primary big"
          disabled={!ready || awaitsPlayer}
          onClick={() => (hasOpen && spectatorsOf(session).length > 0 ? setConfirmingStart(true) : start())}
        >
          {t('setup.start')}
        </button>
      )}
      <p className="muted small" role="status">
        {awaitsPlayer ? t('waiting.absentPlayer') : advice}
      </p>
    </section>
  );

  return (
    <Page title={t('waiting.title')}>
      <div className="columns">
        {isOwner ? [invitation, seats] : [seats, invitation]}
        <section className="card stack">
          <h2>{t('chat.title')}</h2>
          <Chat session={session} />
        </section>
        <section className="card stack">
          <h2>{t('waiting.settings')}</h2>
          <OwnerSettings session={session} />
          {isParticipant(held, table) && (
            <button
              type="button"
              className="button"
              onClick={async () => (await send({ type: 'leave' })) && navigate('/')}
            >
              {t('table.tool.leave')}
            </button>
          )}
        </section>
      </div>
      {confirmingStart && (
        <Confirm
          title={t('setup.start')}
          verb={t('waiting.anyway')}
          onClose={() => setConfirmingStart(false)}
          onConfirm={start}
        >
          {t('waiting.unseated')}
        </Confirm>
      )}
    </Page>
  );
}
