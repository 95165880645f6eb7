import { t } from 'i18next';
import { type ReactNode, Suspense } from 'react';
import { placingOf } from '../../../protocol/places.ts';
import type { Play } from '../../../protocol/table.ts';
import { holds, isContestRunning, isOnAutopilot } from '../../../protocol/table-queries.ts';
import { backend } from '../../backend/index.ts';
import { HostingNote } from '../hosting/hosting-note.tsx';
import { navigate } from '../navigation.ts';
import { SaveOptions } from '../saves/save-options.tsx';
import { Confirm, Dialog } from '../ui/dialog.tsx';
import { Switch } from '../ui/fields.tsx';
import { Chat } from './chat.tsx';
import { Invitation } from './invitation.tsx';
import { Seats } from './seats.tsx';
import { hasOtherPeople, type TableSession } from './session.ts';

export type DialogName =
  'menu' | 'log' | 'players' | 'rules' | 'save' | 'undo' | 'restart' | 'autopilot' | 'concede' | 'leave';

interface TableDialogsProps {
  readonly session: TableSession;
  readonly play: Play;
  readonly dialog: Exclude<DialogName, 'menu'>;
  readonly log: ReactNode;
  onClose(): void;
}

/** The dialogs that open over a game. The toolbar shows the menu itself. */
export default function TableDialogs({ session, play, dialog, log, onClose }: TableDialogsProps): ReactNode {
  const { view, table, held, send } = session;
  const frame = { title: t(`table.tool.${dialog}`), onClose };
  const countsAsRanked = table.ranked && table.practice.length === 0;
  const wouldForfeit =
    countsAsRanked && table.seats.some((seat, index) => holds(held, seat) && !placingOf(table, index));
  const forfeitWarning = wouldForfeit && <b>{t('ranking.lastPlace')}</b>;
  switch (dialog) {
    case 'log':
      return (
        <Dialog {...frame}>
          {log}
          {hasOtherPeople(session) && <Chat session={session} />}
        </Dialog>
      );
    case 'players':
      return (
        <Dialog {...frame}>
          <Seats session={session} />
          {backend.local ? <HostingNote folded /> : <Invitation code={table.code} />}
        </Dialog>
      );
    case 'rules':
      return (
        <Dialog {...frame} wide>
          <Suspense>
            <view.Rulebook state={play.state} />
          </Suspense>
        </Dialog>
      );
    case 'save':
      return (
        <Dialog {...frame}>
          <SaveOptions table={table} mayCopy={!isContestRunning(view.rules, table)} onDone={onClose} />
        </Dialog>
      );
    case 'undo':
      return (
        <Confirm {...frame} verb={frame.title} safe onConfirm={() => send({ type: 'undo', after: play.seq })}>
          {t('table.undoCost')}
        </Confirm>
      );
    case 'restart':
      return (
        <Confirm {...frame} verb={frame.title} onConfirm={() => send({ type: 'restart', successor: table.successor })}>
          {t(table.setup === null ? 'table.restartLoaded' : 'table.restartFresh')} {forfeitWarning}
        </Confirm>
      );
    case 'autopilot':
      return (
        <Dialog {...frame}>
          <p className="muted">{t('table.autopilotHint')}</p>
          {table.seats.map(
            (seat, index) =>
              holds(held, seat) &&
              !placingOf(table, index) && (
                <Switch
                  key={index}
                  label={t('table.autopilotFor', { name: session.names[index] ?? '' })}
                  checked={isOnAutopilot(seat)}
                  onChange={(on) => send({ type: 'autopilot', seat: index, on })}
                />
              ),
          )}
        </Dialog>
      );
    case 'concede':
      return (
        <Dialog {...frame}>
          <p>{t('table.concedeWarning')}</p>
          {table.seats.map(
            (seat, index) =>
              holds(held, seat) && (
                <button
                  key={index}
                  type="button"
                  className="button danger"
                  onClick={() => {
                    onClose();
                    void send({ type: 'concede', seat: index });
                  }}
                >
                  {t('table.concedeAs', { name: session.names[index] ?? '' })}
                </button>
              ),
          )}
          <button type="button" className="button" onClick={onClose}>
            {t('common.cancel')}
          </button>
        </Dialog>
      );
    case 'leave':
      return (
        <Confirm {...frame} verb={frame.title} onConfirm={async () => (await send({ type: 'leave' })) && navigate('/')}>
          {t('table.leaveWarning')} {forfeitWarning}
        </Confirm>
      );
  }
}
