// The requests that create, list, follow and command a party.
import { ok } from '../../basics/result.ts';
import { fewestSeats } from '../../games/game.ts';
import type { Joined, PartyCard } from '../../protocol/api.ts';
import type { PartyCommand } from '../../protocol/party/commands.ts';
import { foldParty } from '../../protocol/party/fold.ts';
import { PARTY_SIZE, type Party, type PartyPlan, type PartyRecord } from '../../protocol/party/party.ts';
import { hasLeague, hasTimeLimit, peopleOf, phaseOf } from '../../protocol/party/queries.ts';
import { hasStandings, standingsOf } from '../../protocol/party/standings.ts';
import type { Dependencies } from '../dependencies.ts';
import { checkInvitation } from '../players/admission.ts';
import type { Device } from '../players/device.ts';
import type { Caller } from '../requests.ts';
import { type Handlers, must, parse, Refused, requireGame } from '../requests.ts';
import { findLog, insertLog, insertRecord, readRecords, unusedCode } from '../store/logs.ts';
import { addMembers, isPartyMember, partiesOpenTo } from '../store/members.ts';
import { decideForParty } from './decide.ts';
import { loadParty } from './party-log.ts';
import { type PartyNeeds, PartySteps } from './party-steps.ts';
import { savePartyChange } from './save-party.ts';

export function partyHandlers(needs: PartyNeeds): Handlers<'createParty' | 'parties' | 'syncParty' | 'partyCommand'> {
  const { store, clock, ids, random, limits, tables, report } = needs;
  const steps = new PartySteps(needs);

  /** To a stranger, a party looks like none at all. */
  async function readAsMember(device: Device, id: string): Promise<PartyRecord[]> {
    const isMember = await isPartyMember(store.read, id, device.held);
    if (isMember) return readRecords<PartyRecord>(store.read, id);
    const party = (await findLog(store.read, 'id', id))?.kind === 'party' && (await loadParty(store.read, id));
    throw new Refused(party && holdsRemoved(party, device) ? 'removed' : 'no-party');
  }

  return {
    async createParty({ device }, request) {
      const [id, host, plan] = [ids.id(), device.current.id, checkPlan(request.plan)];
      await store.write(async (db) => {
        const [code, now] = [await unusedCode(db, ids), clock.now()];
        await insertLog(db, { id, kind: 'party', code, created_at: now, started: 0 });
        await insertRecord(db, id, { type: 'create', id, code, host, plan, seq: 0, at: now });
        await addMembers(db, id, [host], 'watcher', now);
      });
      return { id };
    },

    async parties({ device }, { offset, limit }) {
      const found = await partiesOpenTo(store.read, device.held, { offset, limit: limit + 1 });
      const parties: PartyCard[] = [];
      for (const id of found.slice(0, limit)) {
        // A damaged log is reported and skipped, so that the other parties can still be listed.
        const party = await loadParty(store.read, id).catch(report);
        if (party) parties.push(cardOf(party));
      }
      return { parties, more: found.length > limit };
    },

    async syncParty({ device }, { id, from, display }) {
      let records = await readAsMember(device, id);
      const party = foldParty(records);
      const byPerson = !display && peopleOf(party).some(({ player }) => device.held.includes(player));
      if (await steps.advance(party, byPerson)) records = await readRecords<PartyRecord>(store.read, id);
      return { records: records.slice(from), seq: records.length - 1, now: clock.now() };
    },

    async partyCommand({ device }, { id, command: unchecked }) {
      await readAsMember(device, id);
      const command = withCheckedPlan(unchecked);
      const saved = await store.write(async (db) => {
        const party = (await loadParty(db, id)) as Party;
        const spareCode = await unusedCode(db, ids);
        const decision = decideForParty({ party, device, random, limits, spareCode }, command);
        if (!decision.ok) return decision;
        if (!decision.value) return ok({ seq: party.seq, changed: [] });
        return ok({ seq: party.seq + 1, changed: await savePartyChange(db, needs, party, decision.value) });
      });
      const { seq, changed } = must(saved);
      for (const table of changed) await tables.announce({ type: 'changed', table });
      return { seq };
    },
  };
}

/** Lets a device that knows a party's code see it, as a display may need to. To play, its people then send `join`. */
export async function joinParty(
  needs: Pick<Dependencies, 'store' | 'clock' | 'ids' | 'isOpen'>,
  caller: Caller,
  id: string,
): Promise<Joined> {
  const { store, clock } = needs;
  const { device } = caller;
  const party = (await loadParty(store.read, id)) as Party;
  await checkInvitation(needs, caller, party.createdAt, party.updatedAt);
  if (!(await isPartyMember(store.read, id, device.held))) {
    if (holdsRemoved(party, device)) throw new Refused('removed');
    await store.write((db) => addMembers(db, id, [device.current.id], 'watcher', clock.now()));
  }
  return { id, party: true };
}

function holdsRemoved({ people }: Party, { held }: Device): boolean {
  return people.some(({ player, attendance }) => attendance === 'removed' && held.includes(player));
}

function checkPlan(plan: PartyPlan): PartyPlan {
  const game = requireGame(plan.game);
  const setup = parse(game.setupSchema, plan.setup);
  const needsFullTables = fewestSeats(game, setup) > PARTY_SIZE.fewest;
  const lacksLeague = plan.format === 'league' && !hasLeague(game);
  const lacksTimeLimit = plan.minutes !== null && !hasTimeLimit(game);
  if (needsFullTables || lacksLeague || lacksTimeLimit) throw new Refused('not-for-party');
  return { ...plan, setup };
}

function withCheckedPlan(command: PartyCommand): PartyCommand {
  if (command.type !== 'configure' || !command.changes.plan) return command;
  return { ...command, changes: { ...command.changes, plan: checkPlan(command.changes.plan) } };
}

function cardOf(party: Party): PartyCard {
  const { id, createdAt, plan } = party;
  const phase = phaseOf(party);
  const leaders = phase === 'over' && hasStandings(party) ? standingsOf(party).filter(({ place }) => place === 1) : [];
  const champions = leaders.map(({ person }) => person.name);
  return { id, createdAt, phase, game: plan.game, format: plan.format, people: peopleOf(party).length, champions };
}
