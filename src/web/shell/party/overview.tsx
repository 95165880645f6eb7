// A party on a phone or laptop, whenever that is not showing a table.
import '../screens/home.css';
import './party.css';
import { t } from 'i18next';
import { Eye, Tv, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { hasEnoughPeople, isHost, peopleOf, phaseOf } from '../../../protocol/party/queries.ts';
import { hasStandings, standingsOf } from '../../../protocol/party/standings.ts';
import { backend } from '../../backend/index.ts';
import { listOf } from '../../locales/language.ts';
import { openDisplay } from '../navigation.ts';
import { useMe } from '../profile/me.ts';
import { Invitation } from '../table/invitation.tsx';
import { OfflineTag } from '../table/tags.tsx';
import { Bracket } from './bracket.tsx';
import { HostTools } from './host-tools.tsx';
import { JoinPrompt, OwnOptions, useOwnPeople } from './own-people.tsx';
import { PictureButton } from './picture-button.tsx';
import { PlanCard } from './plan-card.tsx';
import { GuestList, PartyPodium, StandingsTable, scoringRules } from './standings.tsx';
import { matchesOnShow, type PartySession } from './use-party.ts';
import { describeProgress, nameOf } from './words.ts';

/** As many rounds as fit beside a name on a phone. */
const ROUNDS_SHOWN = 4;

interface OverviewProps {
  readonly session: PartySession;
  /** Absent while this device is needed at a table of its own. */
  readonly onWatch?: (table: string) => void;
}

export function Overview({ session, onWatch }: OverviewProps): ReactNode {
  const { party } = session;
  const { held } = useMe();
  const [phase, hosts] = [phaseOf(party), isHost(party, held)];
  const invitesFirst = hosts && phase === 'gathering';
  const invitation = phase !== 'over' && <PartyInvitation session={session} />;
  const plan = <PlanCard session={session} mayChange={invitesFirst} />;
  return (
    <>
      <div className="columns">
        <div className="stack">
          {invitesFirst && invitation}
          {phase !== 'over' && <JoinPrompt session={session} />}
          {invitesFirst ||
            (phase === 'over' ? <Ending session={session} /> : <Progress session={session} onWatch={onWatch} />)}
          {phase !== 'gathering' && <Standings session={session} />}
        </div>
        <div className="stack">
          {invitesFirst && plan}
          {invitesFirst && <Progress session={session} />}
          {hosts && <HostTools session={session} />}
          {!invitesFirst && plan}
          {!invitesFirst && invitation}
        </div>
      </div>
      {invitesFirst && hasEnoughPeople(party) && !party.paused && <StartBar session={session} />}
    </>
  );
}

/** It stays in view while the host shows the code, and counts the people as they come. */
function StartBar({ session: { party, send } }: { session: PartySession }): ReactNode {
  return (
    <div className="start-bar stack">
      <button type="button" className="button primary big" onClick={() => send({ type: 'start', round: 0 })}>
        {t('party.start')}
        <span className="row" aria-hidden="true">
          <Users />
          {peopleOf(party).length}
        </span>
      </button>
    </div>
  );
}

function PartyInvitation({ session: { party } }: { session: PartySession }): ReactNode {
  const whyNoCode = (party.closed && t('party.closedNote')) || (party.codeHidden && t('party.codeHidden'));
  const code = whyNoCode ? (
    <p className="remarks">{whyNoCode}</p>
  ) : (
    <Invitation code={party.code} codeLabel={t('party.code')} />
  );
  return (
    <>
      {!backend.local && code}
      <button type="button" className="button" onClick={() => openDisplay(`party/${party.id}`)}>
        <Tv />
        {t('table.tool.display')}
      </button>
    </>
  );
}

/** What is going on, and what this device can do about it. */
function Progress({ session, onWatch }: OverviewProps): ReactNode {
  const { party, online, send } = session;
  const { held } = useMe();
  const phase = phaseOf(party);
  const hosts = isHost(party, held);
  const isGathering = phase === 'gathering';
  const startButton = hosts && !isGathering && phase !== 'playing' && !party.paused && (
    <button
      type="button"
      className="button primary big"
      disabled={!hasEnoughPeople(party)}
      onClick={() => send({ type: 'start', round: party.rounds.length })}
    >
      {t('party.startNow')}
    </button>
  );
  return (
    <section className="card stack party-progress">
      <h2>
        {isGathering ? t('party.people', { count: peopleOf(party).length }) : describeProgress(session)}{' '}
        <OfflineTag online={online} />
      </h2>
      {isGathering ? <GuestList party={party} held={held} /> : <RoundNotes session={session} />}
      {isGathering && !(hosts && hasEnoughPeople(party)) && <p className="muted">{describeProgress(session)}</p>}
      {startButton}
      {hosts && party.paused && (
        <button
          type="button"
          className="button primary big"
          onClick={() => send({ type: 'configure', changes: { paused: false } })}
        >
          {t('party.tools.resume')}
        </button>
      )}
      {onWatch && <LiveTables session={session} onWatch={onWatch} />}
      <OwnOptions session={session} />
    </section>
  );
}

/** Why one of this device's people has no game in this round. */
function RoundNotes({ session }: { session: PartySession }): ReactNode {
  const { party } = session;
  const matches = phaseOf(party) === 'playing' ? (party.rounds.at(-1)?.matches ?? []) : [];
  const moreRoundsFollow = party.plan.format === 'league' && party.rounds.length < party.plan.rounds;
  return useOwnPeople(session).map(({ player, name, attendance }) => {
    const match = matches.find(({ players }) => players.includes(player));
    if (match && !match.table) return <p key={player}>{t('party.byeNote', { name })}</p>;
    const waits = matches.length > 0 && !match && attendance === 'playing' && moreRoundsFollow;
    return waits && <p key={player}>{t('party.join.nextRound', { name })}</p>;
  });
}

function LiveTables({ session, onWatch }: Required<OverviewProps>): ReactNode {
  const live = matchesOnShow(session).filter(({ outcomes }) => !outcomes);
  return live.map(({ table, number, players }) => (
    <button key={table} type="button" className="gate live-table" onClick={() => onWatch(table)}>
      <span className="grow">
        <b className="signage">{t('party.table', { number })}</b>
        <small className="muted">{listOf(players.map((player) => nameOf(session.party, player)))}</small>
      </span>
      <Eye />
      {t('party.watch')}
    </button>
  ));
}

function Ending({ session }: { session: PartySession }): ReactNode {
  if (!hasStandings(session.party)) return <p className="card">{t('party.noResults')}</p>;
  return (
    <section className="card stack">
      <h2>{t('result.standings')}</h2>
      <PartyPodium party={session.party} />
      <PictureButton session={session} />
    </section>
  );
}

function Standings({ session: { party } }: { session: PartySession }): ReactNode {
  const { held } = useMe();
  const isLeague = party.plan.format === 'league';
  if (party.rounds.length === 0) return null;
  const table = hasStandings(party) ? (
    <StandingsTable party={party} rows={standingsOf(party)} held={held} roundsShown={ROUNDS_SHOWN} />
  ) : (
    <GuestList party={party} held={held} />
  );
  return (
    <section className="card stack">
      <h2>{t(isLeague ? 'party.standings' : 'party.bracket')}</h2>
      {isLeague ? table : <Bracket party={party} held={held} />}
      <details className="fold">
        <summary>{t('party.scoring.title')}</summary>
        <div className="stack small">
          {scoringRules(party).map((rule) => (
            <p key={rule}>{rule}</p>
          ))}
        </div>
      </details>
    </section>
  );
}
