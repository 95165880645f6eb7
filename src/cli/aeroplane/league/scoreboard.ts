import type { Fault } from '../runner/fault.ts';
import { intervalOf } from '../runner/interval.ts';
import type { FinishedGame } from '../runner/run-games.ts';

/** A program is disqualified after this many games in a row that it forfeits before making a move. */
export const MAX_FAILED_STARTS = 3;
/** It is also disqualified after this many time-outs in all, which limits how long the league waits for it. */
export const MAX_TIMEOUTS = 10;

export type Disqualification = 'failed-starts' | 'timeouts';

/** One kind of fault: how many games it cost an entrant, and the first of them. */
export interface Problem {
  readonly count: number;
  readonly game: number;
  readonly fault: Fault;
  readonly stderr: string;
}

export interface Standing {
  /** The index of the entrant. */
  readonly entrant: number;
  /** Entrants with the same win rate share a rank. */
  readonly rank: number;
  readonly name: string;
  readonly games: number;
  readonly wins: number;
  readonly forfeits: number;
  readonly rate: number;
  readonly interval: readonly [low: number, high: number];
  readonly disqualified: Disqualification | null;
  /** Earliest first. Games that it forfeited after its disqualification are not among them. */
  readonly problems: readonly Problem[];
}

interface Score {
  readonly name: string;
  games: number;
  wins: number;
  /** Those of its wins in which all the others forfeited before its first move. */
  walkovers: number;
  forfeits: number;
  failedStarts: number;
  disqualified: Disqualification | null;
  readonly problems: Map<Fault['kind'], Problem>;
}

/** Counts each entrant's results, and decides who is disqualified. */
export class Scoreboard {
  readonly #scores: readonly Score[];

  constructor(names: readonly string[]) {
    this.#scores = names.map(
      (name): Score => ({
        name,
        games: 0,
        wins: 0,
        walkovers: 0,
        forfeits: 0,
        failedStarts: 0,
        disqualified: null,
        problems: new Map(),
      }),
    );
  }

  isDisqualified(entrant: number): boolean {
    return this.#scoreOf(entrant).disqualified !== null;
  }

  record({ game, players, winners, moved, forfeits, stderr }: FinishedGame): void {
    players.forEach((entrant, player) => {
      const score = this.#scoreOf(entrant);
      const forfeit = forfeits.find((each) => each.player === player);
      const hasMoved = moved.includes(player);
      score.games++;
      if (winners.includes(player)) score.wins++;
      if (winners.includes(player) && !hasMoved) score.walkovers++;
      if (hasMoved) score.failedStarts = 0;
      else if (forfeit) score.failedStarts++;
      if (forfeit) countForfeit(score, game, forfeit.fault, stderr[forfeits.indexOf(forfeit)] as string);
    });
  }

  /** Best first: by win rate, then by wins, then by fewest forfeits, then in the order of entry. */
  standings(): Standing[] {
    // Without this, a program that cannot even start would win at a table where the others cannot either.
    const winsOf = ({ wins, walkovers, disqualified }: Score): number => (disqualified ? wins - walkovers : wins);
    const rateOf = (score: Score): number => winsOf(score) / score.games;
    return this.#scores
      .map(
        (score, entrant): Standing => ({
          entrant,
          rank: 1 + this.#scores.filter((other) => rateOf(other) > rateOf(score)).length,
          name: score.name,
          games: score.games,
          wins: winsOf(score),
          forfeits: score.forfeits,
          rate: rateOf(score),
          interval: intervalOf(winsOf(score), score.games),
          disqualified: score.disqualified,
          problems: [...score.problems.values()].sort((one, other) => one.game - other.game),
        }),
      )
      .sort((one, other) => one.rank - other.rank || other.wins - one.wins || one.forfeits - other.forfeits);
  }

  #scoreOf(entrant: number): Score {
    return this.#scores[entrant] as Score;
  }
}

function countForfeit(score: Score, game: number, fault: Fault, stderr: string): void {
  score.forfeits++;
  if (fault.kind === 'disqualified') return;
  const known = score.problems.get(fault.kind);
  const count = (known?.count ?? 0) + 1;
  score.problems.set(fault.kind, known && known.game < game ? { ...known, count } : { count, game, fault, stderr });
  if (score.failedStarts >= MAX_FAILED_STARTS) score.disqualified ??= 'failed-starts';
  if (fault.kind === 'timeout' && count >= MAX_TIMEOUTS) score.disqualified ??= 'timeouts';
}
