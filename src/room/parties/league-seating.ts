// Who sits with whom in a round of a league.
import { type Random, shuffled } from '../../basics/random.ts';
import type { Person } from '../../protocol/party/party.ts';
import { LEAGUE_TABLE } from '../../protocol/party/queries.ts';

/** The search starts again from this many random seatings, and keeps the best. */
const ATTEMPTS = 40;
/** One phone can show only one table at a time, so keeping its people together outweighs everything else. */
const SAME_PHONE_COST = -1e7;
/** Where the tables differ in size, people take turns at the smaller ones. That outweighs any repeats. */
const SMALL_TABLE_COST = 1e4;

type Seated = Pick<Person, 'player' | 'phone'>;
/** The players of each table. */
type Seating = readonly (readonly string[])[];

/** People are given by their indexes. */
interface Costs {
  /** Of two people sitting at one table. */
  readonly meeting: readonly (readonly number[])[];
  /** Of sitting at a table of fewer than `largestTable`. */
  readonly smallTable: readonly number[];
  readonly largestTable: number;
}

/** As few tables as possible, and as even. `earlier` holds the seating of every round so far. */
export function seatLeague(people: readonly Seated[], earlier: readonly Seating[], random: Random): string[][] {
  const tableCount = Math.ceil(people.length / LEAGUE_TABLE.most);
  const earlierTables = earlier.flat();
  const costs: Costs = {
    meeting: people.map((one) => people.map((other) => costOfMeeting(one, other, earlierTables))),
    smallTable: people.map(({ player }) => SMALL_TABLE_COST * timesAtSmallTable(player, earlier)),
    largestTable: Math.ceil(people.length / tableCount),
  };
  let best = { tables: [] as number[][], cost: Infinity };
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const order = shuffled(random, [...people.keys()]);
    const tables = Array.from({ length: tableCount }, (_, table) =>
      order.filter((_, index) => index % tableCount === table),
    );
    while (swapToImprove(tables, costs));
    const cost = tables
      .flatMap((table) => table.map((person) => costAt(table, person, person, costs)))
      .reduce((sum, each) => sum + each);
    if (cost < best.cost) best = { tables, cost };
  }
  return best.tables.map((table) => shuffled(random, table).map((index) => (people[index] as Seated).player));
}

function timesAtSmallTable(player: string, earlier: readonly Seating[]): number {
  const satAtSmallTable = (tables: Seating): boolean => {
    const own = tables.find((players) => players.includes(player));
    return own !== undefined && tables.some((other) => other.length > own.length);
  };
  return earlier.filter(satAtSmallTable).length;
}

/** Squared, so that a third meeting is worse than two second ones. */
function costOfMeeting(one: Seated, other: Seated, earlier: Seating): number {
  const meetings = earlier.filter((players) => players.includes(one.player) && players.includes(other.player)).length;
  return meetings ** 2 + (one.phone === other.phone ? SAME_PHONE_COST : 0);
}

/** What it costs for `person` to sit at a table in the place of `replaced`. */
function costAt(table: readonly number[], person: number, replaced: number, costs: Costs): number {
  const ofTable = table.length < costs.largestTable ? (costs.smallTable[person] as number) : 0;
  const meetings = costs.meeting[person] as readonly number[];
  return table.reduce((sum, other) => (other === replaced ? sum : sum + (meetings[other] as number)), ofTable);
}

/** Swaps people between tables wherever that costs less. Returns whether it swapped any. */
function swapToImprove(tables: number[][], costs: Costs): boolean {
  const places = tables.flatMap((table) => table.map((_, seat) => ({ table, seat })));
  let swapped = false;
  for (const [index, here] of places.entries()) {
    for (const there of places.slice(index + 1)) {
      if (here.table === there.table) continue;
      const [one, other] = [here.table[here.seat] as number, there.table[there.seat] as number];
      const before = costAt(here.table, one, one, costs) + costAt(there.table, other, other, costs);
      const after = costAt(here.table, other, one, costs) + costAt(there.table, one, other, costs);
      if (after >= before) continue;
      here.table[here.seat] = other;
      there.table[there.seat] = one;
      swapped = true;
    }
  }
  return swapped;
}
