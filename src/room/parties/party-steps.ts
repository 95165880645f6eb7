// What a party does by itself. It has no timers: each time one of its screens asks for news, it does whatever is due.
// So a party goes on after a restart, in any process, and waits while nobody has it open.
import type { Party, PartyChange, Round } from '../../protocol/party/party.ts';
import { liveMatches, nextRoundAt, phaseOf, timeLeft } from '../../protocol/party/queries.ts';
import type { Table } from '../../protocol/table.ts';
import type { Dependencies } from '../dependencies.ts';
import { recordTimes } from '../store/logs.ts';
import type { Queries } from '../store/schema.ts';
import type { LiveTables } from '../tables/live-tables.ts';
import { drawRound } from './draw.ts';
import { loadParty } from './party-log.ts';
import { changeLiveTables, savePartyChange } from './save-party.ts';

export type PartyNeeds = Pick<Dependencies, 'store' | 'clock' | 'random' | 'ids' | 'limits' | 'report'> & {
  tables: LiveTables;
};

/** However many screens ask, a party is checked only this often. */
const CHECK_EVERY_MS = 500;
/** With no request and no move for this long, the room was asleep or off, or everyone had gone. */
const SILENCE_MS = 20_000;
/** The standings are shown for this long, even if the break ran out during a silence. */
const SHORTEST_BREAK_MS = 10_000;

/** What this process has seen of a party, since the last silence. */
interface Observation {
  readonly since: number;
  checkedAt: number;
  /** When the device of one of its people last asked. */
  personSeenAt: number;
  /** Since when the round has waited only for tables that nobody is at. */
  heldUpSince: number | null;
}

export class PartySteps {
  readonly #needs: PartyNeeds;
  readonly #observations = new Map<string, Observation>();

  constructor(needs: PartyNeeds) {
    this.#needs = needs;
  }

  /** `byPerson` says that the screen which asks belongs to someone who plays. Resolves to whether a step was due. */
  async advance(party: Party, byPerson: boolean): Promise<boolean> {
    const phase = phaseOf(party);
    if (phase !== 'playing' && phase !== 'break') return false;
    const now = this.#needs.clock.now();
    const lastCheck = this.#observations.get(party.id)?.checkedAt ?? 0;
    const observation = this.#observe(party.id, now);
    if (byPerson) observation.personSeenAt = now;
    if (Math.abs(now - lastCheck) < CHECK_EVERY_MS) return false;
    observation.checkedAt = now;

    if (phase === 'playing' && !party.paused) {
      return (await this.#keepTime(party, lastCheck, now)) || this.#endEmptyTables(party, observation, now);
    }
    observation.heldUpSince = null;
    const isDue = now >= Math.max(nextRoundAt(party) ?? Infinity, observation.since + SHORTEST_BREAK_MS);
    return isDue && this.#append(party, drawRound(party, this.#needs.random));
  }

  #observe(id: string, now: number): Observation {
    for (const [other, { checkedAt }] of this.#observations) {
      if (now - checkedAt > SILENCE_MS) this.#observations.delete(other);
    }
    const observation = this.#observations.get(id) ?? {
      since: now,
      checkedAt: now,
      personSeenAt: 0,
      heldUpSince: null,
    };
    this.#observations.set(id, observation);
    return observation;
  }

  /** Gives the round back any silence since the last check, or calls the last lap. */
  async #keepTime(party: Party, lastCheck: number, now: number): Promise<boolean> {
    const left = timeLeft(party, now);
    if (left === null) return false;
    const round = party.rounds.at(-1) as Round;
    const from = Math.max(lastCheck, round.clockSetAt);
    if (now - from > SILENCE_MS) {
      // A move can be stored after the room wakes and before any screen asks, so every gap is looked at.
      const tables = round.matches.flatMap(({ table }) => table ?? []);
      const times = [...(await recordTimes(this.#needs.store.read, tables, from)), now];
      const silences = times.map((time, index) => time - (times[index - 1] ?? from)).filter((gap) => gap > SILENCE_MS);
      if (silences.length > 0)
        return this.#append(party, { type: 'extend', ms: silences.reduce((sum, gap) => sum + gap) });
    }
    return left === 0 && this.#append(party, { type: 'last-lap' });
  }

  /** Tables that nobody is at end as they stand, once they alone have held up the round for twice the grace. */
  async #endEmptyTables(party: Party, observation: Observation, now: number): Promise<boolean> {
    const { tables, limits, report } = this.#needs;
    const live: Table[] = [];
    for (const { table: id } of liveMatches(party)) {
      const stored = await tables.open(id).catch(report);
      if (stored) live.push(stored.table);
    }
    // No later round waits for a final, so it waits for its players for as long as it has time.
    const { isFinal, lastLap } = party.rounds.at(-1) as Round;
    const someoneWaits = !isFinal && now - observation.personSeenAt <= SILENCE_MS;
    const isHeldUp = (someoneWaits || lastLap) && !live.some((table) => tables.isAttended(table));
    observation.heldUpSince = isHeldUp ? (observation.heldUpSince ?? now) : null;
    if (!isHeldUp || now - (observation.heldUpSince as number) < 2 * limits.graceSeconds * 1000) return false;
    observation.heldUpSince = null;

    const unreadable = liveMatches(party).find(({ table }) => !live.some(({ id }) => id === table));
    if (unreadable) return this.#append(party, { type: 'result', table: unreadable.table, outcomes: [] });
    return this.#writeIfUnchanged(party, (db) =>
      changeLiveTables(db, this.#needs, party, () => ({ ending: 'abandoned' })),
    );
  }

  #append(party: Party, change: PartyChange): Promise<true> {
    return this.#writeIfUnchanged(party, (db) => savePartyChange(db, this.#needs, party, change));
  }

  /** Another request or process may have taken the step first. `work` gives the tables that it changed. */
  async #writeIfUnchanged(party: Party, work: (db: Queries) => Promise<string[]>): Promise<true> {
    const { store, tables } = this.#needs;
    const changed = await store.write(async (db) =>
      (await loadParty(db, party.id))?.seq === party.seq ? work(db) : [],
    );
    tables.announceChanged(changed);
    return true;
  }
}
