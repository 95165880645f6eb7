// Points, tie-breaks and places. "Points and tie-breaks" in docs/party.md states them.
import type { Match, Outcome, Party, Person, Round } from './party.ts';
import { peopleOf } from './queries.ts';

/** For beating everyone at a table. It divides evenly between one, two or three opponents, and again for a tie. */
const FULL_POINTS = 12;

export interface Standing {
  readonly person: Person;
  /** From 1. People who are level on every tie-break share the best of their places. */
  readonly place: number;
  readonly points: number;
  /** For each round that counts, with its amendment. Null where they did not play. */
  readonly byRound: readonly (number | null)[];
  readonly wins: number;
  readonly distance: number;
}

/** The share of the other people at the table whom they beat, so the mean is the same at a table of any size. */
export function pointsFor(own: Outcome, outcomes: readonly Outcome[]): number {
  if (own.forfeit) return 0;
  const others = outcomes.filter((other) => other !== own);
  const beaten = others.filter(({ place, forfeit }) => forfeit || place > own.place).length;
  const tied = others.filter(({ place, forfeit }) => !forfeit && place === own.place).length;
  return Math.round((FULL_POINTS * (beaten + tied / 2)) / Math.max(1, others.length));
}

/** Who goes through: of two who are level, the one who was drawn first, and nobody who forfeited. */
export function winnerOf({ players, table, outcomes }: Match): string | null {
  if (!table) return players[0] ?? null;
  const played = players.flatMap((player) => outcomes?.find((own) => own.player === player && !own.forfeit) ?? []);
  return played.sort((one, other) => one.place - other.place)[0]?.player ?? null;
}

/** A league's rounds that give points. One that the host cut off gives none, because only some tables finished it. */
export function scoredRounds({ plan, rounds }: Party): Round[] {
  return plan.format === 'league' ? rounds.filter(({ isFinal, completedAt }) => !isFinal && completedAt !== null) : [];
}

function matchOf(round: Round | undefined, player: string): Match | undefined {
  return round?.matches.find(({ players }) => players.includes(player));
}

/** A person's own outcome in a round, and the points that it is worth before any amendment. */
export function scoreIn(round: Round | undefined, player: string): (Outcome & { points: number }) | null {
  const outcomes = matchOf(round, player)?.outcomes ?? [];
  const own = outcomes.find((outcome) => outcome.player === player);
  return own ? { ...own, points: pointsFor(own, outcomes) } : null;
}

/** Null for someone who was not in a league's final, and for everyone until it has ended. */
export function scoreInFinal({ rounds }: Party, player: string): ReturnType<typeof scoreIn> {
  const final = rounds.find(({ isFinal }) => isFinal);
  return scoreIn(final, player);
}

function totalsOf(party: Party, person: Person): Omit<Standing, 'place'> {
  const rounds = scoredRounds(party);
  const scores = rounds.map((round) => scoreIn(round, person.player));
  const byRound = rounds.map(({ amendments }, index) => {
    const [points, amendment] = [scores[index]?.points, amendments[person.player]];
    return points === undefined && !amendment ? null : (points ?? 0) + (amendment ?? 0);
  });
  const played = scores.flatMap((score) => (score && !score.forfeit ? [score] : []));
  return {
    person,
    byRound,
    points: sum(byRound.map((points) => points ?? 0)),
    wins: played.filter(({ points }) => points === FULL_POINTS).length,
    // Rounded, so that the order of adding cannot part two equal distances.
    distance: Number(sum(played.map(({ distance }) => distance)).toFixed(6)),
  };
}

/** What people are ordered by, the most important first. More is better. */
function meritsOf(party: Party, { person: { player }, points, wins, distance }: Omit<Standing, 'place'>): number[] {
  if (party.plan.format === 'knockout') {
    const matches = party.rounds.flatMap((round) => matchOf(round, player) ?? []);
    const won = matches.filter((match) => winnerOf(match) === player);
    // When the host ends it early, of those who are still in, a game won is worth more than a bye.
    const isStillIn = party.endedEarly && matches.every((match) => !match.outcomes || won.includes(match));
    const gamesWon = won.filter(({ table }) => table).length;
    return [won.length, Math.min(1, matches.length), isStillIn ? 1 + gamesWon : 0];
  }
  const inFinal = scoreInFinal(party, player);
  return [inFinal ? 1 + inFinal.points : 0, points, wins, distance];
}

/** Best first. People who share a place stay in the order in which they joined. */
export function standingsOf(party: Party): Standing[] {
  const rows = peopleOf(party).map((person) => {
    const totals = totalsOf(party, person);
    return { totals, merits: meritsOf(party, totals) };
  });
  const isAhead = (one: number[], other: number[]): boolean => {
    const differsAt = one.findIndex((merit, index) => merit !== other[index]);
    return differsAt >= 0 && (one[differsAt] as number) > (other[differsAt] as number);
  };
  return rows
    .map(({ totals, merits }) => ({ ...totals, place: 1 + rows.filter((row) => isAhead(row.merits, merits)).length }))
    .sort((one, other) => one.place - other.place);
}

/** Whether any game has counted, so that the standings mean something. */
export function hasStandings(party: Party): boolean {
  if (party.plan.format === 'league') return scoredRounds(party).length > 0;
  return party.rounds.some(({ matches }) => matches.some(({ outcomes }) => outcomes));
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
