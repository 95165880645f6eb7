import '../screens/home.css';
import { t } from 'i18next';
import { Delete } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { Link, useParams } from 'wouter';
import type { TableCard } from '../../../protocol/api.ts';
import { CODE_ALPHABET, JOIN_CODE_LENGTH } from '../../../protocol/codes.ts';
import type { RefusalCode } from '../../../protocol/refusals.ts';
import { backend } from '../../backend/index.ts';
import { titleOf } from '../../games/registry.ts';
import { listOf } from '../../locales/language.ts';
import { PartyLink } from '../party/parties-screen.tsx';
import { addressOf, enter, useMe } from '../profile/me.ts';
import { Flaps } from '../ui/flaps.tsx';
import { useOfferedFocus } from '../ui/focus.ts';
import { HomeLink, LanguageSwitch } from '../ui/page.tsx';
import { refusalText } from '../ui/toasts.tsx';
import { useRequest } from '../use-request.ts';
import { DisplayFrame, Enlarged } from './frame.tsx';

const POLL_MS = 3000;
const MOST_LISTED = 5;

/** `/tv`: chooses what this screen will display. */
export default function ChooseScreen(): ReactNode {
  const { admitted } = useMe();
  return (
    <DisplayFrame silent>
      <Enlarged className="display-page">
        <header className="bar">
          <HomeLink />
          <h1 className="grow">{t('display.title')}</h1>
          <LanguageSwitch />
        </header>
        <div className="display-columns">
          {!backend.local && <Keypad />}
          {admitted && <Choices />}
        </div>
      </Enlarged>
    </DisplayFrame>
  );
}

/** A code is tried as soon as it is complete. A real keyboard works too. */
function Keypad(): ReactNode {
  const given = useParams<{ code?: string }>().code ?? '';
  const [code, setCode] = useState(given.toUpperCase().slice(0, JOIN_CODE_LENGTH));
  const [refused, setRefused] = useState<RefusalCode | null>(null);
  const type = (letter: string): void => setCode((typed) => (typed.length < JOIN_CODE_LENGTH ? typed + letter : typed));
  const erase = (): void => setCode((typed) => typed.slice(0, -1));

  const onKey = useEffectEvent(({ key, ctrlKey, metaKey }: KeyboardEvent): void => {
    if (key === 'Backspace') erase();
    else if (CODE_ALPHABET.includes(key.toUpperCase()) && !ctrlKey && !metaKey) type(key.toUpperCase());
  });
  useEffect(() => {
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);

  useEffect(() => {
    setRefused(null);
    if (code.length < JOIN_CODE_LENGTH) return;
    void backend.request('join', { code }).then((joined) => {
      if (!joined.ok) return setRefused(joined.error.code);
      setCode('');
      void enter(`/tv${addressOf(joined.value) ?? ''}`, given !== '');
    });
  }, [code, given]);

  return (
    <section className="stack code-entry" aria-label={t('display.code')}>
      <Flaps text={code.padEnd(JOIN_CODE_LENGTH, '·')} />
      <p className={refused ? 'refused' : 'muted'} role="status">
        {refused ? refusalText(refused) : t('display.enterCode')}
      </p>
      <div ref={useOfferedFocus<HTMLDivElement>()} className="keypad">
        {CODE_ALPHABET.map((letter) => (
          <button key={letter} type="button" className="button signage" onClick={() => type(letter)}>
            {letter}
          </button>
        ))}
        <button type="button" className="button" aria-label={t('display.erase')} onClick={erase}>
          <Delete />
        </button>
      </div>
    </section>
  );
}

/** This device's own parties and game, and the tables in the lobby. */
function Choices(): ReactNode {
  const [parties] = useRequest('parties', { limit: MOST_LISTED }, POLL_MS);
  const [own] = useRequest('gameToContinue', {}, POLL_MS);
  const [lobby] = useRequest('lobby', {}, POLL_MS);
  const running = parties?.ok ? parties.value.parties.filter(({ phase }) => phase !== 'over') : [];
  const cards: TableCard[] = [
    ...(own?.ok && own.value.game ? [own.value.game] : []),
    ...(lobby?.ok ? lobby.value : []),
  ];
  const tables = cards.filter((card, index) => cards.findIndex(({ id }) => id === card.id) === index);
  const links = [
    ...running.map((card) => <PartyLink key={card.id} card={card} href={`/tv/party/${card.id}`} />),
    ...tables.map(({ id, game, seats }) => (
      <Link key={id} href={`/tv/table/${id}`} className="gate paper">
        <span className="grow">
          <b className="signage clip">
            {listOf(seats.flatMap((seat) => ('name' in seat && seat.name) || [])) || titleOf(game)}
          </b>
          <small>{titleOf(game)}</small>
        </span>
      </Link>
    )),
  ];
  if (links.length === 0) return backend.local && <p className="muted">{t('display.nothingHere')}</p>;
  return (
    <section className="stack display-choices">
      {!backend.local && <h2>{t('display.here')}</h2>}
      {links.slice(0, MOST_LISTED)}
    </section>
  );
}
