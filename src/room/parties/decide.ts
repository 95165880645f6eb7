// Turns a command into a change to the party, or a refusal. `save-party.ts` stores it.
import type { Random } from '../../basics/random.ts';
import { ok, type Result } from '../../basics/result.ts';
import { nameKey } from '../../basics/text.ts';
import type { PartyCommand, PartyCommandOf } from '../../protocol/party/commands.ts';
import { PARTY_SIZE, type Party, type PartyChange } from '../../protocol/party/party.ts';
import { hasEnoughPeople, hasTimeLimit, isHost, peopleOf, personOf, phaseOf } from '../../protocol/party/queries.ts';
import { scoredRounds } from '../../protocol/party/standings.ts';
import { type Refusal, refuse } from '../../protocol/refusals.ts';
import type { RoomLimits } from '../limits.ts';
import type { Device } from '../players/device.ts';
import { requireGame } from '../requests.ts';
import { drawRound } from './draw.ts';

export interface PartySituation {
  readonly party: Party;
  readonly device: Device;
  readonly random: Random;
  readonly limits: RoomLimits;
  /** A code that nothing has yet, in case the party needs another. */
  readonly spareCode: string;
}

/** The change to append, null when there is nothing to do, or a refusal. */
export type PartyDecision = Result<PartyChange | null, Refusal>;

/** What a party with a full log still takes, so that it can be played to its end. Each can be given only so often. */
const WAYS_TO_FINISH: readonly PartyCommand['type'][] = ['start', 'last-lap', 'remove', 'end'];

export function decideForParty(situation: PartySituation, command: PartyCommand): PartyDecision {
  const { party, device, limits } = situation;
  const isForAnyone = command.type === 'join' || command.type === 'leave';
  if (!isForAnyone && !isHost(party, device.held)) return refuse('host-only');
  // The last round ends the party by itself, so its points can be amended only afterwards.
  if (phaseOf(party) === 'over' && command.type !== 'amend')
    return command.type === 'end' ? ok(null) : refuse('not-now');
  const isFull = party.seq + 1 >= limits.recordsPerParty;
  if (isFull && !WAYS_TO_FINISH.includes(command.type)) return refuse('party-log-full');
  switch (command.type) {
    case 'join':
      return join(situation, command);
    case 'leave':
      return leave(situation, command);
    case 'configure':
      return command.changes.plan && party.rounds.length > 0 ? refuse('not-now') : ok(command);
    case 'start':
      return start(situation, command);
    case 'last-lap':
      return lastLap(situation, command);
    case 'remove':
      return remove(situation, command);
    case 'amend':
      return scoredRounds(party)[command.round] && personOf(party, command.player) ? ok(command) : refuse('not-now');
    case 'end':
      return ok(command);
  }
}

function join({ party, device }: PartySituation, { player }: PartyCommandOf<'join'>): PartyDecision {
  const profile = device.players.find(({ id }) => id === player);
  if (!profile) return refuse('not-yours');
  if (!profile.name) return refuse('bad-request', 'player: the profile has no name');
  const known = personOf(party, player);
  if (known?.attendance === 'playing') return ok(null);
  if (known?.attendance === 'removed') return refuse('removed');

  const phone = party.people.find((person) => device.held.includes(person.player))?.phone ?? player;
  const isTheHosts = isHost(party, device.held);
  if (!known) {
    // Otherwise someone who was removed could come back under a new name, on the phone that they share.
    const hadRemoval = party.people.some((person) => person.phone === phone && person.attendance === 'removed');
    if (hadRemoval && !isTheHosts) return refuse('removed');
    if (party.closed && !isTheHosts) return refuse('party-closed');
  }
  const others = peopleOf(party).filter((person) => person !== known);
  if (others.length >= PARTY_SIZE.most) return refuse('party-closed', `at most ${PARTY_SIZE.most}`);
  if (others.some(({ name }) => nameKey(name) === nameKey(profile.name))) return refuse('name-at-table');
  return ok({ type: 'join', player, name: profile.name, phone });
}

/** The host can say it for someone who has gone home without saying so. */
function leave({ party, device }: PartySituation, command: PartyCommandOf<'leave'>): PartyDecision {
  if (!device.held.includes(command.player) && !isHost(party, device.held)) return refuse('not-yours');
  const attendance = personOf(party, command.player)?.attendance;
  return ok(attendance === 'playing' || attendance === 'away' ? command : null);
}

function start({ party, random }: PartySituation, { round }: PartyCommandOf<'start'>): PartyDecision {
  if (round < party.rounds.length) return ok(null);
  if (round > party.rounds.length || phaseOf(party) === 'playing') return refuse('not-now');
  if (party.paused) return refuse('paused');
  return hasEnoughPeople(party) ? ok(drawRound(party, random)) : refuse('too-few-players');
}

function lastLap({ party }: PartySituation, { round }: PartyCommandOf<'last-lap'>): PartyDecision {
  if (!hasTimeLimit(requireGame(party.plan.game))) return refuse('not-for-party');
  const wanted = party.rounds[round];
  if (!wanted) return refuse('not-now');
  return ok(wanted.lastLap || wanted.completedAt !== null ? null : { type: 'last-lap' });
}

/** Anyone can make a new profile, so the code must change to keep them out. */
function remove({ party, spareCode }: PartySituation, { player }: PartyCommandOf<'remove'>): PartyDecision {
  const person = personOf(party, player);
  if (!person || player === party.host) return refuse('bad-request', 'not a guest at this party');
  return ok(person.attendance === 'removed' ? null : { type: 'remove', player, code: spareCode });
}
