import '../shell/screens/home.css';
import { t } from 'i18next';
import { ChevronRight, Play, QrCode, UserRound } from 'lucide-react';
import { lazy, type ReactNode, Suspense } from 'react';
import { Link } from 'wouter';
import { inSentence } from '../../basics/text.ts';
import type { SeatPlan } from '../../protocol/routes.ts';
import type { LocalStorageControls } from '../backend/backend.ts';
import { backend } from '../backend/index.ts';
import { Poster } from '../games/aeroplane/poster.tsx';
import icon from '../icons/icon.svg';
import { dateOf, listOf } from '../locales/language.ts';
import { navigate } from '../shell/navigation.ts';
import { useMe } from '../shell/profile/me.ts';
import { openLoader } from '../shell/saves/file-loader.tsx';
import { OpenTables } from '../shell/screens/open-tables.tsx';
import { goToTable, setUpTable } from '../shell/table/new-table.ts';
import { useBusy } from '../shell/ui/fields.tsx';
import { Flaps } from '../shell/ui/flaps.tsx';
import { LanguageSwitch, useTitle } from '../shell/ui/page.tsx';
import { useRequest } from '../shell/use-request.ts';

const HostCard = lazy(() => import('../shell/hosting/host-card.tsx'));

const KeepOffer = lazy(() => import('../shell/storage/keep-offer.tsx'));

const BOT: SeatPlan = { kind: 'bot', level: 'rookie' };
const OPEN: SeatPlan = { kind: 'open' };

/** The most used first. */
const GATES = [
  ['A1', 'myGames', '/games'],
  ['A2', 'pool', '/new/pool'],
  ['A3', 'party', '/party'],
  ['A4', 'learn', '/aeroplane/learn'],
  ['A5', 'puzzles', '/aeroplane/puzzles'],
] as const;

const SMALL_GATES = [
  ['settings', '/settings'],
  ['tv', '/tv'],
  ['rules', '/aeroplane/rules'],
  ['ranking', '/ranking'],
  ['shop', '/shop'],
  ['load', null],
  ['editor', '/aeroplane/editor'],
  ['turtle', '/turtle'],
  ['robot', '/robot'],
] as const;

export function Home(): ReactNode {
  useTitle(t('aeroplane.title'));
  const { current, host } = useMe();
  const [busy, run] = useBusy();
  const play = (): Promise<void> =>
    goToTable(setUpTable({ game: 'aeroplane', seats: [{ kind: 'human' }, BOT, BOT, BOT] }));
  // Without a server there is no table to invite anyone to, and the join screen says how to start one.
  const playWithFriends = async (): Promise<void> =>
    backend.local
      ? navigate('/join')
      : goToTable(setUpTable({ game: 'aeroplane', seats: [{ kind: 'human' }, OPEN, OPEN, OPEN], listed: true }));

  return (
    <div className="page home">
      <header className="bar">
        <span className="home-logo grow">
          <img src={icon} alt="" width={34} height={34} />
          <Flaps text="Layover" />
        </span>
        <Link href="/profile" className="button quiet home-profile" aria-label={current.name || t('home.gate.profile')}>
          <UserRound />
          <span className="clip">{current.name}</span>
        </Link>
        <LanguageSwitch />
      </header>
      <main className="stack">
        <section className="hero">
          {host ? (
            <div className="hero-host">
              <Suspense>
                <HostCard />
              </Suspense>
            </div>
          ) : (
            <Poster />
          )}
          <div className="stack hero-words">
            <div>
              <p className="signage hero-call">{t('home.boarding')}</p>
              <h1>{t('aeroplane.title')}</h1>
              <p className="muted hero-pitch">{t('home.pitch')}</p>
            </div>
            <Continue />
            <button type="button" className="button primary big" disabled={busy} onClick={() => run(play)}>
              <Play fill="currentColor" />
              {t('home.play')}
            </button>
            <button
              type="button"
              className="button big with-friends"
              disabled={busy}
              onClick={() => run(playWithFriends)}
            >
              <QrCode />
              {t('home.withFriends')}
            </button>
            <div className="row">
              <Link href="/new/aeroplane" className="button grow">
                {t('home.setUp')}
              </Link>
              {!backend.local && (
                <Link href="/join" className="button grow">
                  {t('join.title')}
                </Link>
              )}
            </div>
          </div>
        </section>
        {backend.local ? <OfferToKeep storage={backend.local} /> : <OpenTables />}
        <Gates />
      </main>
    </div>
  );
}

function Gates(): ReactNode {
  return (
    <nav aria-label={t('home.more')}>
      <div className="gates">
        {GATES.map(([gate, name, href]) => (
          <Link key={gate} href={href} className="gate">
            <span aria-hidden="true">
              <Flaps text={gate} />
            </span>
            <GateWords name={name} />
          </Link>
        ))}
      </div>
      <div className="gates small-gates">
        {SMALL_GATES.map(([name, href]) =>
          href ? (
            <Link key={name} href={href} className="gate">
              <GateWords name={name} />
            </Link>
          ) : (
            <button key={name} type="button" className="gate" onClick={openLoader}>
              <GateWords name={name} />
            </button>
          ),
        )}
      </div>
    </nav>
  );
}

function GateWords({ name }: { name: (typeof GATES)[number][1] | (typeof SMALL_GATES)[number][0] }): ReactNode {
  return (
    <span className="grow">
      <b className="signage">{t(`home.gate.${name}`)}</b>
      <small className="muted">{t(`home.gateHint.${name}`)}</small>
    </span>
  );
}

/** Only once there is a game to lose. */
function OfferToKeep({ storage }: { storage: LocalStorageControls }): ReactNode {
  const [answer] = useRequest('myGames', { limit: 1 });
  return <Suspense>{answer?.ok && answer.value.games.length > 0 && <KeepOffer storage={storage} />}</Suspense>;
}

function Continue(): ReactNode {
  const [answer] = useRequest('gameToContinue', {});
  const game = answer?.ok && answer.value.game;
  if (!game) return null;
  return (
    <Link href={`/table/${game.id}`} className="gate paper continue">
      <span className="grow">
        <b className="signage">{t('home.continue')}</b>
        <small className="clip">
          {[
            inSentence(game.title) || listOf(game.seats.flatMap((seat) => ('name' in seat && seat.name) || [])),
            dateOf(game.playedAt),
          ]
            .filter(Boolean)
            .join(' · ')}
        </small>
      </span>
      <ChevronRight />
    </Link>
  );
}
