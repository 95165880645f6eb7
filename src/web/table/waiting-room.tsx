import { t } from 'i18next';
import { BookOpen, Tv } from 'lucide-react';
import { type ReactNode, Suspense, useState } from 'react';
import { fewestSeats } from '../../games/game.ts';
import { awaitsAbsentPlayer, isParticipant, mayStart } from '../../protocol/table-queries.ts';
import { room } from '../connection/room.ts';
import { navigate, openDisplay } from '../device/navigation.ts';
import { titleOf } from '../stage/game-list.ts';
import { Button } from '../ui/button.tsx';
import { Confirm, Dialog } from '../ui/dialog.tsx';
import { HostingNote } from '../ui/hosting/hosting-note.tsx';
import { Invitation } from '../ui/hosting/invitation.tsx';
import { Page } from '../ui/page.tsx';
import { Chat } from './chat.tsx';
import { Seats } from './seats.tsx';
import { spectatorsOf, type TableSession } from './session.ts';
import { OwnerSettings } from './settings.tsx';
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
      {room.hasGuests ? <Invitation code={table.code} /> : <HostingNote />}
      <Button onClick={() => openDisplay(`table/${table.id}`)}>
        <Tv />
        {t('table.tool.display')}
      </Button>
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
        <Button
          className="primary big"
          disabled={!ready || awaitsPlayer}
          onClick={() => (hasOpen && spectatorsOf(session).length > 0 ? setConfirmingStart(true) : start())}
        >
          {t('setup.start')}
        </Button>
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
            <Button onClick={async () => (await send({ type: 'leave' })) && navigate('/')}>
              {t('table.tool.leave')}
            </Button>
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

/** What a guest is joining: the game, whether it is ranked, and its rules. */
function TableTerms({ session: { view, table } }: { session: TableSession }): ReactNode {
  const [showsRules, setShowsRules] = useState(false);
  const terms = [
    t(table.ranked ? 'waiting.ranked' : 'waiting.unranked'),
    ...(view.listTerms?.(table.setup) ?? []),
    ...(table.timer ? [t('waiting.timer', { seconds: table.timer })] : []),
  ];
  return (
    <div className="table-terms">
      <div className="grow">
        <b>{`${titleOf(view.rules.id)} · ${view.describeSetup(table.setup)}`}</b>
        <ul className="muted small">
          {terms.map((term) => (
            <li key={term}>{term}</li>
          ))}
        </ul>
      </div>
      <Button onClick={() => setShowsRules(true)}>
        <BookOpen />
        {t('table.tool.rules')}
      </Button>
      {showsRules && (
        <Dialog title={t('table.tool.rules')} wide onClose={() => setShowsRules(false)}>
          <Suspense>
            <view.Rulebook state={null} setup={table.setup} />
          </Suspense>
        </Dialog>
      )}
    </div>
  );
}
