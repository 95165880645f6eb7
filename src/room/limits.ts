import type { RefusalCode } from '../protocol/refusals.ts';
import type { CallRate } from '../protocol/routes.ts';

/** Each can be changed with `--limit NAME=N`. The defaults leave room for a class of 40 behind one address. */
export const ROOM_LIMITS = {
  nameLength: 20,
  chatLength: 200,
  titleLength: 60,
  /** The longest game that a file can bring to a table. A real one has a few hundred actions. */
  actionsPerFile: 5000,
  /** The length of a table's log, and the chat lines among its records. A real game has a few hundred records. */
  recordsPerTable: 50_000,
  chatLinesPerTable: 5000,
  recordsPerParty: 2000,
  profilesPerDevice: 12,
  /** In all the lists of one profile. */
  itemsPerProfile: 2000,
  /** Open connections. */
  tabsPerDevice: 30,
  /** How long a player may be away before a bot plays for them. */
  graceSeconds: 30,
  /** How long the owner of a table, or the organiser of a party that waits for them, may be away before the role passes on. */
  ownerGraceSeconds: 120,
  /** How long a table or party that nobody follows stays in memory. */
  idleSeconds: 60,

  // These are rates. `RATES` says of what, and in how long.
  requests: 400,
  /** A browser sends ten a second at most. */
  previews: 150,
  chatLines: 10,
  /** Commands other than moves and chat, such as sitting down or undoing. */
  tableChanges: 50,
  /** Wrong codes. Those of an address are counted too, because anyone can make new devices. */
  guessesPerDevice: 10,
  guessesPerAddress: 200,
  /** Attempts at a new table or party. */
  tablesPerDevice: 120,
  socketsPerAddress: 1000,
  /** Browsers never seen before. */
  devicesPerAddress: 600,
};

export type RoomLimits = Readonly<typeof ROOM_LIMITS>;

export function isLogFull({ seq }: { seq: number }, { recordsPerTable }: RoomLimits): boolean {
  return seq + 1 >= recordsPerTable;
}

type Rate = CallRate | 'socketsPerAddress' | 'devicesPerAddress';

const RATES: Readonly<Record<Rate, { seconds: number; of: 'device' | 'address'; refusal: RefusalCode }>> = {
  requests: { seconds: 10, of: 'device', refusal: 'too-fast' },
  previews: { seconds: 10, of: 'device', refusal: 'too-fast' },
  chatLines: { seconds: 10, of: 'device', refusal: 'too-fast' },
  tableChanges: { seconds: 10, of: 'device', refusal: 'too-fast' },
  guessesPerDevice: { seconds: 60, of: 'device', refusal: 'too-many-guesses' },
  guessesPerAddress: { seconds: 60, of: 'address', refusal: 'too-many-guesses' },
  tablesPerDevice: { seconds: 3600, of: 'device', refusal: 'too-many-tables' },
  socketsPerAddress: { seconds: 10, of: 'address', refusal: 'too-fast' },
  devicesPerAddress: { seconds: 3600, of: 'address', refusal: 'too-fast' },
};

/** The browser that the room runs in has no address, and is not limited. */
interface Counted {
  readonly device?: string;
  readonly address: string | null;
}

/** Counts what each device and address does. A rate's counts all start again together, so old ones need no sweeping. */
export class RateCounter {
  readonly #needs: { readonly clock: { now(): number }; readonly limits: RoomLimits };
  readonly #periods = new Map<Rate, { startedAt: number; counts: Map<unknown, number> }>();

  constructor(needs: { readonly clock: { now(): number }; readonly limits: RoomLimits }) {
    this.#needs = needs;
  }

  /** Counts one more. Gives the refusal if that is over the limit. */
  count(rate: Rate, who: Counted): RefusalCode | null {
    return who.address !== null && this.#add(rate, who, 1) > this.#needs.limits[rate] ? RATES[rate].refusal : null;
  }

  /** A guess is counted before it is tried, so that many at once cannot pass the limit. A right one is then given back. */
  giveBackGuess(rate: Rate, who: Counted): void {
    if (RATES[rate].refusal === 'too-many-guesses') this.#add(rate, who, -1);
  }

  #add(rate: Rate, who: Counted, change: number): number {
    const { seconds, of } = RATES[rate];
    const now = this.#needs.clock.now();
    let period = this.#periods.get(rate);
    // The clock may also have been put back.
    if (!period || Math.abs(now - period.startedAt) >= seconds * 1000) {
      period = { startedAt: now, counts: new Map() };
      this.#periods.set(rate, period);
    }
    const count = Math.max(0, (period.counts.get(who[of]) ?? 0) + change);
    period.counts.set(who[of], count);
    return count;
  }
}
