// Draws a party's next round.
import { type Random, shuffled } from '../../basics/random.ts';
import { PARTY_SIZE, type Party, type PartyChange } from '../../protocol/party/party.ts';
import { LEAGUE_TABLE, partyTableId, playersReady, roundsOf } from '../../protocol/party/queries.ts';
import { standingsOf, winnerOf } from '../../protocol/party/standings.ts';
import { seatLeague } from './league-seating.ts';

type Draw = { readonly isFinal: boolean; readonly groups: readonly (readonly string[])[] };

export function drawRound(party: Party, random: Random): PartyChange {
  const { isFinal, groups } = party.plan.format === 'league' ? drawLeague(party, random) : drawKnockout(party, random);
  const tableFor = (players: readonly string[], index: number): string | null =>
    players.length >= PARTY_SIZE.fewest ? partyTableId(party.id, party.rounds.length, index) : null;
  return {
    type: 'round',
    isFinal,
    groups: groups.map((players, index) => ({ players, table: tableFor(players, index) })),
  };
}

function drawLeague(party: Party, random: Random): Draw {
  const ready = playersReady(party);
  if (party.rounds.length === party.plan.rounds) {
    // Shuffling first draws lots between people who are level.
    const standings = shuffled(random, standingsOf(party)).sort((one, other) => one.place - other.place);
    const inOrder = standings.map(({ person }) => person.player);
    const finalists = inOrder.filter((player) => ready.includes(player)).slice(0, LEAGUE_TABLE.most);
    return { isFinal: true, groups: [shuffled(random, finalists)] };
  }
  const people = party.people.filter(({ player }) => ready.includes(player));
  const earlier = party.rounds.map(({ matches }) => matches.map(({ players }) => players));
  return { isFinal: false, groups: seatLeague(people, earlier, random) };
}

function drawKnockout(party: Party, random: Random): Draw {
  const ready = playersReady(party);
  const slots = party.rounds.at(-1)?.matches.map(winnerOf) ?? firstSlots(party, shuffled(random, ready));
  const groups = Array.from({ length: slots.length / 2 }, (_, match) =>
    slots
      .slice(2 * match, 2 * match + 2)
      .filter((player): player is string => player !== null && ready.includes(player)),
  );
  return { isFinal: groups.length === 1, groups };
}

/** The bracket has a power of two slots. The empty ones are spread as evenly as they can be, and never meet. */
function firstSlots({ plan }: Party, players: readonly string[]): (string | null)[] {
  let seeds = [0];
  for (let round = 0; round < roundsOf(plan, players.length); round++) {
    const lastSeed = 2 * seeds.length - 1;
    seeds = seeds.flatMap((seed) => [seed, lastSeed - seed]);
  }
  return seeds.map((seed) => players[seed] ?? null);
}
