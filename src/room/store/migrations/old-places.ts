// The places that games and parties had up to schema 5, when they were worked out from the log each time it was read.
// These rules only write those places into old logs. They must never change, even where they are unfair.

import { type GameRules, isTeamGame } from '../../../games/game.ts';
import { foldRecord, withSettlement } from '../../../protocol/fold.ts';
import type { FinalPlaces, Party } from '../../../protocol/party/party.ts';
import { placesBy, scoreInFinal, totalsOf, winnerOf } from '../../../protocol/party/standings.ts';
import { freePlaces, isContest, type Placing, seatsInPlay } from '../../../protocol/places.ts';
import type { Charter, Play, Table, TableRecord, TableSeat } from '../../../protocol/table.ts';
import { hasCountedResult } from '../../../protocol/table-queries.ts';
import { PARTY_TABLE_POLICY } from '../../parties/save-party.ts';
import { foldStored, gameOf } from '../../tables/save-record.ts';
import { endsEarly, leaversOf } from '../../tables/settle.ts';

/** Takes an old table's records in order, and gives each as it is stored now. */
export class TableUpgrade {
  table: Table | null = null;
  /** The oldest tables gave all the seats that were stopped one shared place. */
  #placesByProgress = false;

  next(old: TableRecord): TableRecord {
    if (old.type === 'create') {
      const { placesByProgress, ...charter } = old.charter as Charter & { placesByProgress?: boolean };
      const record = { ...old, charter: charter.party ? { ...charter, policy: PARTY_TABLE_POLICY } : charter };
      this.#placesByProgress = placesByProgress === true;
      this.table = foldStored(charter.id, [record]);
      return record;
    }
    const before = this.table as Table;
    const game = gameOf(before);
    // A stand-in at a party always kept the seat.
    const takesOver = old.type === 'act' && old.by === 'bot' && before.party !== undefined;
    const record: TableRecord = takesOver ? { ...old, takesOver } : old;
    const after = foldRecord(game, before, record);
    const placings = after.play && this.#placingsAfter(game, before, after, record);
    const settlement = placings && placings !== after.play?.placings ? { placings } : {};
    this.table = withSettlement(after, settlement);
    return { ...record, ...settlement };
  }

  #placingsAfter(rules: GameRules, before: Table, after: Table, record: TableRecord): readonly Placing[] {
    const play = after.play as Play;
    const finishers = rules.standings(play.state);
    const isOver = rules.toAct(play.state) === null || endsEarly(rules, before, after);
    const quitters = isContest(after) ? leaversOf(before, after) : [];
    const isTakenBack = record.type === 'undo' && !hasCountedResult(after);
    let placings = isTakenBack ? play.placings.filter(({ seat }) => finishers.includes(seat)) : play.placings;
    if (!isOver && finishers.length + quitters.length + placings.length === 0) return placings;

    const seats = seatsInPlay(after);
    const isTeams = isTeamGame(rules, play.state);
    const holders = (before.play ? before.seats : after.seats).map((holder, seat) =>
      isTeams && rules.progress?.(play.state, seat) === 1 ? (play.lastHolders[seat] as TableSeat) : holder,
    );
    const free = (): number[] => freePlaces(after, placings);
    const unplaced = (): number[] => seats.filter((seat) => !placings.some((placing) => placing.seat === seat));
    const playedByBot = (seat: number): boolean =>
      holders[seat]?.kind === 'human' && botLeadAt(play, seat) >= (after.ending === 'abandoned' ? 0 : 1);
    const give = (seat: number, place: number | undefined, forfeit = playedByBot(seat)): void => {
      if (place === undefined || !unplaced().includes(seat)) return;
      const occupant = holders[seat] as TableSeat;
      const mayCount =
        after.practice.length === 0 && after.ending !== 'cancelled' && (after.ranked === true || !forfeit);
      const counts = mayCount && occupant.kind === 'human' && !after.hinted.includes(occupant.player);
      placings = [...placings, { seat, place, occupant, forfeit, counts }].sort(
        (one, other) => one.place - other.place,
      );
    };

    if (isTeams) {
      for (const seat of seats) give(seat, finishers.includes(seat) ? 1 : 2);
      return placings;
    }
    const conceder = rules.conceding?.seatIn(play.actions.at(-1) ?? '') ?? null;
    if (conceder !== null) give(conceder, free().at(-1));
    const stopped = isOver ? seats.filter((seat) => !finishers.includes(seat)) : [];
    const worstFirst = [...finishers, ...stopped].reverse();
    const forfeits = isContest(after) ? [...quitters, ...worstFirst.filter(playedByBot)] : [];
    for (const seat of forfeits) give(seat, free().at(-1), true);
    for (const seat of finishers) give(seat, free()[0]);

    const [placesLeft, seatsLeft] = [free(), unplaced()];
    const progressOf = (seat: number): number => rules.progress?.(play.state, seat) ?? 0;
    for (const seat of stopped) {
      const aheadOrLevel = seatsLeft.filter((other) => other !== seat && progressOf(other) >= progressOf(seat));
      give(seat, placesLeft[this.#placesByProgress ? aheadOrLevel.length : 0]);
    }

    const [last, ...others] = unplaced();
    if (isContest(after) && !after.successor && last !== undefined && others.length === 0) {
      const mayForfeit = before.play?.seq !== play.seq || after.party !== undefined;
      give(last, free()[0], mayForfeit && playedByBot(last));
    }
    return placings;
  }
}

/** How many more of a seat's actions bots have played than people. */
function botLeadAt({ actionsBy }: Play, seat: number): number {
  const tally = Object.entries(actionsBy[seat] ?? {});
  return tally.reduce((lead, [author, count]) => lead + (author === 'bot' ? count : -count), 0);
}

export function oldFinalPlaces(party: Party): FinalPlaces {
  return placesBy(party, (person) => {
    const { player } = person;
    if (party.plan.format === 'league') {
      const [inFinal, { points, wins, distance }] = [scoreInFinal(party, player), totalsOf(party, person)];
      return [inFinal ? 1 + inFinal.points : 0, points, wins, distance];
    }
    const matches = party.rounds.flatMap((round) => round.matches.filter(({ players }) => players.includes(player)));
    const won = matches.filter((match) => winnerOf(match) === player);
    const isStillIn = party.endedEarly && matches.every((match) => !match.outcomes || won.includes(match));
    const gamesWon = won.filter(({ table }) => table).length;
    return [won.length, Math.min(1, matches.length), isStillIn ? 1 + gamesWon : 0];
  });
}
