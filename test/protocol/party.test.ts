// The arithmetic of a party: seating, points, tie-breaks and the bracket.
import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../src/basics/random.ts';
import { foldParty } from '../../src/protocol/party/fold.ts';
import { pointsFor, standingsOf, winnerOf } from '../../src/protocol/party/standings.ts';
import { drawRound } from '../../src/room/parties/draw.ts';
import { seatLeague } from '../../src/room/parties/league-seating.ts';

const SIZES = Array.from({ length: 39 }, (_, index) => index + 2);
const peopleOf = (count) => Array.from({ length: count }, (_, index) => ({ player: `p${index}`, phone: `p${index}` }));

function partyWith(count, format, ...changes) {
  const joins = peopleOf(count).map((person) => ({ type: 'join', name: person.player, ...person }));
  const records = [{ type: 'create', id: 'x', plan: { format, rounds: 9 } }, ...joins, ...changes];
  return foldParty(records.map((record, seq) => ({ ...record, seq, at: 0 })));
}

function drawRounds(people, count, seed) {
  const [rounds, random] = [[], seededRandom(seed)];
  while (rounds.length < count) rounds.push(seatLeague(peopleOf(people), rounds, random));
  return rounds;
}

/** How often the pair who met most did. */
function mostMeetings(people, rounds, seed) {
  const meetings = new Map();
  const pairs = drawRounds(people, rounds, seed)
    .flat()
    .flatMap((table) => table.flatMap((one) => table.filter((other) => one < other).map((other) => one + other)));
  for (const pair of pairs) meetings.set(pair, (meetings.get(pair) ?? 0) + 1);
  return Math.max(...meetings.values());
}

describe('seating a league', () => {
  test('puts everyone at one table of three or four, wherever the number allows it', () => {
    for (const count of SIZES) {
      const tables = seatLeague(peopleOf(count), [], seededRandom(count));
      expect(tables.flat().sort()).toEqual(
        peopleOf(count)
          .map(({ player }) => player)
          .sort(),
      );
      const odd = tables.map(({ length }) => length).filter((size) => size !== 3 && size !== 4);
      expect(odd, `${count} people`).toEqual(count === 2 || count === 5 ? [2] : []);
    }
  });

  test.each(SIZES)(
    'gives each of %i people as many turns at the smaller tables as any other, to within one',
    (count) => {
      const times = new Map(peopleOf(count).map(({ player }) => [player, 0]));
      for (const tables of drawRounds(count, 6, count)) {
        const small = tables.filter((table) => tables.some((other) => other.length > table.length));
        for (const player of small.flat()) times.set(player, times.get(player) + 1);
        expect(Math.max(...times.values()) - Math.min(...times.values())).toBeLessThanOrEqual(1);
      }
    },
  );

  test('draws lots for the last seat in the final', () => {
    const party = { ...partyWith(5, 'league'), plan: { format: 'league', rounds: 0 } };
    const leftOut = Array.from({ length: 40 }, (_, seed) => {
      const [{ players }] = drawRound(party, seededRandom(seed)).groups;
      return party.people.find(({ player }) => !players.includes(player)).player;
    });
    expect(new Set(leftOut).size).toBe(5);
  });

  test.each([
    [9, 4, 1],
    [16, 3, 1],
    [24, 4, 1],
    [40, 6, 1],
    [8, 3, 2],
    [12, 4, 2],
  ])('%i people in %i rounds meet nobody more than %i times', (people, rounds, most) => {
    expect([1, 2, 3].map((seed) => mostMeetings(people, rounds, seed))).toEqual([most, most, most]);
  });
});

const outcomesOf = (...places) =>
  places.map((place, index) => ({ player: `p${index}`, place, forfeit: false, distance: 1 }));
const pointsAt = (outcomes) => outcomes.map((own) => pointsFor(own, outcomes));

test.each([
  [
    [1, 2, 3, 4],
    [12, 8, 4, 0],
  ],
  [
    [1, 2, 3],
    [12, 6, 0],
  ],
  [
    [1, 3],
    [12, 0],
  ],
  [
    [1, 3, 3, 4],
    [12, 6, 6, 0],
  ],
  [
    [2, 2, 3],
    [9, 9, 0],
  ],
])('places %j are worth %j, which is six a head', (places, points) => {
  expect(pointsAt(outcomesOf(...places))).toEqual(points);
});

test('level on points, wins go first and then distance, and after that the place is shared', () => {
  const round = (table, ...results) => [
    { type: 'round', isFinal: false, groups: [{ table, players: results.map(([player]) => player) }] },
    {
      type: 'result',
      table,
      outcomes: results.map(([player, distance], index) => ({ player, distance, place: index + 1 })),
    },
  ];
  const party = partyWith(
    6,
    'league',
    ...round('a', ['p3', 1], ['p0', 1], ['p4', 0.5]),
    ...round('b', ['p2', 1], ['p0', 1], ['p3', 0.2]),
    ...round('c', ['p1', 1], ['p5', 0.9], ['p2', 0.2]),
  );
  expect(standingsOf(party).map(({ person, place, points }) => [person.player, place, points])).toEqual([
    ['p2', 1, 12],
    ['p3', 1, 12],
    ['p1', 3, 12],
    ['p0', 4, 12],
    ['p5', 5, 6],
    ['p4', 6, 0],
  ]);
});

test('a knockout of any size has byes only in its first round, as evenly spread as they can be', () => {
  for (const count of SIZES) {
    const { groups } = drawRound(partyWith(count, 'knockout'), seededRandom(count));
    expect(new Set(groups.flatMap(({ players }) => players)).size).toBe(count);
    expect(groups.length).toBe(2 ** Math.ceil(Math.log2(count)) / 2);
    expect(groups.every(({ players, table }) => players.length === (table ? 2 : 1))).toBe(true);
    const inTopHalf = groups.slice(0, groups.length / 2).flatMap(({ players }) => players).length;
    if (count > 2) expect(Math.abs(count - 2 * inTopHalf)).toBeLessThanOrEqual(1);
  }
});

test('of two who are level in a knockout, the one who is higher in the draw goes through', () => {
  expect(winnerOf({ players: ['p1', 'p0'], table: 't', outcomes: outcomesOf(2, 2) })).toBe('p1');
});
