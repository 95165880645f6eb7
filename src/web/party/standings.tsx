import './party.css';
import { t } from 'i18next';
import { Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Party, Person } from '../../protocol/party/party.ts';
import { peopleOf } from '../../protocol/party/queries.ts';
import { type Standing, scoredRounds, scoreInFinal, standingsOf } from '../../protocol/party/standings.ts';
import type { Held } from '../../protocol/table-queries.ts';

/** Everyone who has joined, before there is anything to rank them by. */
export function GuestList({ party, held = [] }: { party: Party; held?: Held }): ReactNode {
  const people = peopleOf(party);
  if (people.length === 0) return <p className="muted">{t('party.nobodyYet')}</p>;
  return (
    <ul className="guest-list" aria-label={t('table.players')}>
      {people.map((person) => (
        <li key={person.player} className={held.includes(person.player) ? 'signage own' : 'signage'}>
          <Name person={person} />
        </li>
      ))}
    </ul>
  );
}

function Name({ person: { name, attendance } }: { person: Person }): ReactNode {
  return (
    <>
      <bdi>{name}</bdi>
      {attendance !== 'playing' && <small> {t(`party.attendance.${attendance}`)}</small>}
    </>
  );
}

interface StandingsProps {
  readonly party: Party;
  readonly rows: readonly Standing[];
  readonly held?: Held;
  /** How many of the latest rounds get a column of their own. A final counts as one. */
  readonly roundsShown: number;
}

/** A finalist's place, in words. It is shown because the final, and not the points, puts them in order. */
export function placeInFinal(party: Party, { person, place }: Standing): string | null {
  return scoreInFinal(party, person.player) && t('table.place', { count: place, ordinal: true });
}

/** A league's table, as a departure board. */
export function StandingsTable({ party, rows, held = [], roundsShown }: StandingsProps): ReactNode {
  const allRounds = [...scoredRounds(party).entries()];
  const hasFinalists = rows.some((row) => placeInFinal(party, row));
  const roundColumns = hasFinalists ? roundsShown - 1 : roundsShown;
  const rounds = allRounds.slice(Math.max(0, allRounds.length - roundColumns));
  return (
    <table className="standings-table signage">
      <thead>
        <tr>
          <th scope="col">
            <span className="unseen">{t('party.column.place')}</span>
          </th>
          <th scope="col">{t('party.column.name')}</th>
          {hasFinalists && <th scope="col">{t('party.final')}</th>}
          {rounds.map(([index]) => (
            <th key={index} scope="col">
              {t('party.column.round', { number: index + 1 })}
            </th>
          ))}
          <th scope="col">{t('party.column.points')}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.person.player} className={held.includes(row.person.player) ? 'own' : undefined}>
            <td>{row.place}</td>
            <th scope="row" className="clip">
              <Name person={row.person} />
            </th>
            {hasFinalists && <td className="final-place">{placeInFinal(party, row) ?? '–'}</td>}
            {rounds.map(([index, { amendments }]) => (
              <td key={index}>
                {row.byRound[index] ?? '–'}
                {Boolean(amendments[row.person.player]) && <abbr title={t('party.amended')}>*</abbr>}
              </td>
            ))}
            <td>{row.points}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

const LINES_ON_A_STEP = 4;

/** After a short league many can share a place. Those who do not fit on its step are counted instead. */
function namesOnStep(rows: readonly Standing[]): string[] {
  const names = rows.map(({ person }) => person.name);
  if (names.length <= LINES_ON_A_STEP) return names;
  const named = names.slice(0, LINES_ON_A_STEP - 1);
  return [...named, `+${names.length - named.length}`];
}

/** The first three places, with the runner-up on the champion's left. */
export function podiumOf(party: Party): { place: number; names: string[] }[] {
  const standings = standingsOf(party);
  return [2, 1, 3]
    .map((place) => ({ place, names: namesOnStep(standings.filter((row) => row.place === place)) }))
    .filter(({ names }) => names.length > 0);
}

export function PartyPodium({ party }: { party: Party }): ReactNode {
  return (
    <ul className="party-podium" aria-label={t('result.standings')}>
      {podiumOf(party).map(({ place, names }) => (
        <li key={place} className="stack" data-place={place}>
          {place === 1 && <Trophy role="img" aria-hidden={false} aria-label={t('party.champion')} />}
          {names.map((name) => (
            <b key={name} className={names.length > 1 ? 'signage clip' : 'signage'}>
              {name}
            </b>
          ))}
          <span className="signage">{place}</span>
        </li>
      ))}
    </ul>
  );
}

/** The rules by which this party's places are decided. */
export function scoringRules({ plan }: Party): string[] {
  return [
    t(`party.scoring.${plan.format}`),
    ...(plan.format === 'league' && plan.final ? [t('party.scoring.final')] : []),
    ...(plan.minutes === null ? [] : [t('party.scoring.limit')]),
    t('party.scoring.forfeit'),
  ];
}
