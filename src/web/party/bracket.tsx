import './party.css';
import { t } from 'i18next';
import type { ReactNode } from 'react';
import type { Party } from '../../protocol/party/party.ts';
import { winnerOf } from '../../protocol/party/standings.ts';
import type { Held } from '../../protocol/table-queries.ts';
import { nameOf, roundName, totalRounds } from './words.ts';

interface Pairing {
  /** Null is someone who is not known yet, and a missing player is a bye. */
  readonly players: readonly (string | null)[];
  readonly winner: string | null;
}

/** A round with more pairings than this is listed without its byes, because it cannot be drawn as a tree. */
const TREE_PAIRINGS = 8;

/** The rounds that have been drawn, and then those to come with the winners so far. */
function roundsOfBracket(party: Party): Pairing[][] {
  const rounds: Pairing[][] = party.rounds.map(({ matches }) =>
    matches.map((match) => ({ players: match.players, winner: winnerOf(match) })),
  );
  while (rounds.length < totalRounds(party)) {
    const winners = (rounds.at(-1) ?? []).map(({ winner }) => winner);
    const pairs = Array.from({ length: winners.length / 2 }, (_, index) => winners.slice(2 * index, 2 * index + 2));
    rounds.push(pairs.map((players) => ({ players, winner: null })));
  }
  return rounds;
}

/** With `compact`, a round that is too large for the tree is shown only while it is the latest one. */
export function Bracket({ party, held = [], compact }: { party: Party; held?: Held; compact?: boolean }): ReactNode {
  const rounds = [...roundsOfBracket(party).entries()];
  const latest = rounds[party.rounds.length - 1];
  const inTree = rounds.filter(([, pairings]) => pairings.length <= TREE_PAIRINGS);
  const fitting = latest && !inTree.includes(latest) ? [latest] : inTree;
  const classOf = (player: string | null, { winner }: Pairing): string =>
    `clip ${winner && player !== winner ? 'beaten' : ''} ${player && held.includes(player) ? 'own' : ''}`;

  return (
    <section className="bracket signage" aria-label={t('party.bracket')} tabIndex={compact ? undefined : 0}>
      {(compact ? fitting : rounds).map(([index, pairings]) => {
        const isList = pairings.length > TREE_PAIRINGS;
        return (
          <div key={index} className={isList ? 'bracket-round listed' : 'bracket-round'}>
            <h3>{roundName(party, index)}</h3>
            <ol>
              {pairings.map(
                (pairing, match) =>
                  (!isList || pairing.players.length > 1) && (
                    <li key={match}>
                      {[0, 1].map((side) => {
                        const player = pairing.players[side];
                        return (
                          <bdi key={side} className={classOf(player ?? null, pairing)}>
                            {player === undefined ? <small>{t('party.bye')}</small> : player && nameOf(party, player)}
                          </bdi>
                        );
                      })}
                    </li>
                  ),
              )}
            </ol>
          </div>
        );
      })}
    </section>
  );
}
