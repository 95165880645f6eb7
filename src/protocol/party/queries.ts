// Questions about a party. The room uses them to allow commands, and the browser to offer buttons.
import type { GameRules } from '../../games/game.ts';
import type { Held } from '../table-queries.ts';
import { type Match, PARTY_SIZE, type Party, type PartyPlan, type Person, type Round } from './party.ts';

/** How long the standings are shown before the next round starts by itself. */
export const BREAK_MS = 45_000;
export const LEAGUE_TABLE = { fewest: 3, most: 4 } as const;

export type Phase = 'gathering' | 'playing' | 'break' | 'over';

export function phaseOf({ rounds, plan, endedEarly }: Party): Phase {
  const round = rounds.at(-1);
  if (endedEarly) return 'over';
  if (!round) return 'gathering';
  if (round.completedAt === null) return 'playing';
  const wasLastOfLeague = plan.format === 'league' && !plan.final && rounds.length === plan.rounds;
  return round.isFinal || wasLastOfLeague ? 'over' : 'break';
}

/** Everyone but those who were removed, or who left without ever being drawn. */
export function peopleOf({ people, rounds }: Party): Person[] {
  const wasDrawn = (player: string): boolean =>
    rounds.some(({ matches }) => matches.some(({ players }) => players.includes(player)));
  return people.filter(
    ({ player, attendance }) => attendance !== 'removed' && (attendance !== 'left' || wasDrawn(player)),
  );
}

export function playersReady({ people }: Party): string[] {
  return people.flatMap(({ player, attendance }) => (attendance === 'playing' ? [player] : []));
}

export function personOf({ people }: Party, player: string): Person | undefined {
  return people.find((person) => person.player === player);
}

export function organises(party: Party, held: Held): boolean {
  return held.includes(party.organiser);
}

/** Those who may see the party whoever is removed from their devices. */
export function insidersOf(party: Party): string[] {
  return [...new Set([party.founder, party.organiser, ...peopleOf(party).map(({ player }) => player)])];
}

export function isRemovedFromParty(held: Held, party: Party): boolean {
  const holdsRemoved = held.some((player) => personOf(party, player)?.attendance === 'removed');
  return holdsRemoved && !insidersOf(party).some((player) => held.includes(player));
}

/** The matches whose tables are still playing. */
export function liveMatches(party: Party): (Match & { table: string })[] {
  const matches = phaseOf(party) === 'playing' ? (party.rounds.at(-1) as Round).matches : [];
  return matches.filter((match): match is Match & { table: string } => match.table !== null && !match.outcomes);
}

/** A knockout that has begun always goes on, because whoever has gone gives a bye. */
export function hasEnoughPeople(party: Party): boolean {
  const isDrawn = party.plan.format === 'knockout' && party.rounds.length > 0;
  return isDrawn || playersReady(party).length >= PARTY_SIZE.fewest;
}

/** It cannot go on until its organiser does something. */
export function awaitsOrganiser(party: Party): boolean {
  const phase = phaseOf(party);
  return phase !== 'over' && (party.paused || (phase !== 'playing' && nextRoundAt(party) === null));
}

/** When the next round starts by itself, or null if it will not. */
export function nextRoundAt(party: Party): number | null {
  if (phaseOf(party) !== 'break' || party.paused || !hasEnoughPeople(party)) return null;
  const { completedAt, matches } = party.rounds.at(-1) as Round;
  const wasPlayed = matches.some(({ table }) => table);
  return Math.max(completedAt as number, party.pauseChangedAt) + (wasPlayed ? BREAK_MS : 0);
}

/** The time left in the round, in milliseconds. Null without a limit, and once the last lap has begun. */
export function timeLeft(party: Party, now: number): number | null {
  const [round, { minutes }] = [party.rounds.at(-1), party.plan];
  if (!round || minutes === null || round.lastLap || phaseOf(party) !== 'playing') return null;
  return Math.max(0, round.clockFrom + minutes * 60_000 - (party.paused ? party.pauseChangedAt : now));
}

export function hasLeague(rules: GameRules): boolean {
  return rules.seats.count >= LEAGUE_TABLE.most;
}

/** A game can be ended early only if it can say how far each seat has got. */
export function hasTimeLimit(rules: GameRules): boolean {
  return rules.progress !== undefined;
}

/** How many rounds a plan has for so many people, with its final. */
export function roundsOf({ format, rounds, final }: PartyPlan, people: number): number {
  return format === 'league' ? rounds + Number(final) : Math.ceil(Math.log2(Math.max(people, PARTY_SIZE.fewest)));
}

// A party's table has an id that follows from the party, the round and its number, so the store cannot hold it twice.

/** `round` and `match` count from 0. */
export function partyTableId(party: string, round: number, match: number): string {
  return `${party}-${round + 1}-${match + 1}`;
}

/** Null for a table of no party. No other id has a dash in it. */
export function partyOfTable(table: string): string | null {
  return /^(\w+)-\d+-\d+$/.exec(table)?.[1] ?? null;
}
