// Stores one record of a party with all that it does to the party's tables, in one transaction.
import type { Game } from '../../games/game.ts';
import type { Group, Party, PartyChange } from '../../protocol/party/party.ts';
import { LEAGUE_TABLE, liveMatches, peopleOf, personOf } from '../../protocol/party/queries.ts';
import type { Arrangement, TableSeat } from '../../protocol/table.ts';
import { seatedPlayers } from '../../protocol/table-queries.ts';
import type { Dependencies } from '../dependencies.ts';
import { requireGame } from '../requests.ts';
import { setCode } from '../store/logs.ts';
import { addMembers, dropMembers } from '../store/members.ts';
import { playersBeside } from '../store/players.ts';
import type { Queries } from '../store/schema.ts';
import { seatsWithout } from '../tables/commands/seating.ts';
import { CONTEST_TURN_SECONDS, createTable } from '../tables/create-table.ts';
import { loadTable, type StoredTable, saveArrangement, unlessDamaged } from '../tables/save-record.ts';
import { appendToParty } from './party-log.ts';

type Needs = Pick<Dependencies, 'clock' | 'random' | 'ids' | 'report'>;

/** `before` must have been loaded in this transaction. Returns the ids of the existing tables that it changed. */
export async function savePartyChange(
  db: Queries,
  needs: Needs,
  before: Party,
  change: PartyChange,
): Promise<string[]> {
  const party = await appendToParty(db, before, change, needs.clock.now());
  const changeTables = (changesFor: (stored: StoredTable) => Partial<Arrangement> | null): Promise<string[]> =>
    changeLiveTables(db, needs, before, changesFor);

  switch (change.type) {
    case 'join':
      await addMembers(db, party.id, [change.player], 'watcher', party.updatedAt);
      return [];
    case 'round':
      for (const group of change.groups) await createTableFor(db, needs, party, group);
      return [];
    case 'configure':
      return party.paused === before.paused ? [] : changeTables(() => ({ paused: party.paused }));
    case 'last-lap':
      return changeTables(() => ({ ending: 'last-lap' }));
    case 'end':
      return changeTables(() => ({ ending: 'cancelled', paused: false }));
    case 'leave':
      return changeTables((stored) => withoutSeatOf(stored, change.player));
    case 'remove': {
      const staying = [party.host, ...peopleOf(party).map((person) => person.player)];
      const leaving = (await playersBeside(db, change.player)).filter((player) => !staying.includes(player));
      await setCode(db, party.id, party.code);
      await dropMembers(db, party.id, [change.player, ...leaving]);
      return changeTables((stored) => ({
        ...withoutSeatOf(stored, change.player),
        removed: [...stored.table.removed, change.player],
        staying,
      }));
    }
    default:
      return [];
  }
}

export async function changeLiveTables(
  db: Queries,
  { clock, report }: Pick<Needs, 'clock' | 'report'>,
  party: Party,
  changesFor: (stored: StoredTable) => Partial<Arrangement> | null,
): Promise<string[]> {
  const changed: string[] = [];
  for (const { table } of liveMatches(party)) {
    const stored = await unlessDamaged(loadTable(db, table), report);
    const changes = stored && changesFor(stored);
    if (!changes) continue;
    await saveArrangement(db, stored, changes, clock.now());
    changed.push(table);
  }
  return changed;
}

function withoutSeatOf(stored: StoredTable, player: string): Partial<Arrangement> | null {
  return seatedPlayers(stored.table).includes(player) ? { seats: seatsWithout(stored, [player]) } : null;
}

async function createTableFor(db: Queries, needs: Needs, party: Party, { table: id, players }: Group): Promise<void> {
  if (!id) return;
  const { setup, pace } = party.plan;
  const game = requireGame(party.plan.game);
  await createTable(db, needs, {
    game,
    charter: { id, setup, practice: [], lesson: null, party: party.id },
    arrangement: {
      owner: players[0] as string,
      seats: seatsFor(game, party, players),
      pace,
      playOn: true,
      timer: sharesPhoneWithAnotherTable(party, players) ? null : CONTEST_TURN_SECONDS,
    },
  });
}

/** Such a phone shows one table at a time, so the others must wait for it. */
function sharesPhoneWithAnotherTable(party: Party, players: readonly string[]): boolean {
  const phonesOf = (people: readonly string[]): unknown[] => people.map((player) => personOf(party, player)?.phone);
  const elsewhere = liveMatches(party).flatMap((match) => match.players.filter((player) => !players.includes(player)));
  return phonesOf(elsewhere).some((phone) => phonesOf(players).includes(phone));
}

/** Two people in a league get a bot as their third. In a knockout they sit opposite each other. */
function seatsFor(game: Game, party: Party, players: readonly string[]): TableSeat[] {
  const occupants = players.map(
    (player): TableSeat => ({ kind: 'human', player, name: personOf(party, player)?.name }),
  );
  if (party.plan.format === 'league' && occupants.length < LEAGUE_TABLE.fewest)
    occupants.push({ kind: 'bot', level: 'rookie' });
  const spacing = Math.floor(game.seats.count / occupants.length);
  return Array.from({ length: game.seats.count }, (_, seat) => occupants[seat / spacing] ?? { kind: 'empty' });
}
