// Hands games to worker threads. The programs run from the main thread, so that it can always stop them.
import { availableParallelism } from 'node:os';
import { MessageChannel } from 'node:worker_threads';
import { expose } from 'comlink';
import { Piscina } from 'piscina';
import { onExit } from 'signal-exit';
import { fail } from '../../../basics/result.ts';
import { Progress } from '../../progress.ts';
import { complain } from '../../terminal.ts';
import type { AskProgram, Batch, GameSettings, PlayedGame, ScheduledGame } from './play-game.ts';
import type { Program, ProgramOptions } from './program.ts';
import { ProgramPool } from './program-pool.ts';

export interface Plan extends GameSettings, ProgramOptions {
  readonly games: number;
  readonly threads?: number | undefined;
}

export interface FinishedGame extends ScheduledGame, PlayedGame {
  /** For each of `forfeits`, the end of that program's standard error. */
  readonly stderr: readonly string[];
}

export interface Referee {
  isDisqualified(entrant: number): boolean;
  /** Games may finish in any order. Returns the warnings to show for this one. */
  record(game: FinishedGame): readonly string[];
}

/** How many games of the schedule are searched for one whose programs are free. */
const LOOKAHEAD_GAMES = 256;
const MAX_BATCH_GAMES = 20;
/** Several batches for each thread, so that the threads finish at about the same time. */
const MIN_BATCHES_EACH = 10;

export async function runGames(plan: Plan, upcoming: Iterator<ScheduledGame>, referee: Referee): Promise<void> {
  const { threads = availableParallelism() } = plan;
  const programs = new ProgramPool(plan.entrants, threads, plan);
  const workers = new Piscina<Batch, PlayedGame[]>({
    filename: new URL('./play-game.js', import.meta.url).href,
    workerData: plan,
    minThreads: 0,
    maxThreads: threads,
    idleTimeout: 60_000,
  });
  // Programs have their own process groups, so Ctrl+C does not reach them.
  const removeExitHandler = onExit(() => programs.stopAll());
  const progress = new Progress(plan.games, 'games');
  let played = 0;
  const batchSize = batchSizeOf(plan, threads);
  const waiting: ScheduledGame[] = [];
  const running = new Set<Promise<void>>();

  const nextPlayable = (): ScheduledGame[] => {
    while (waiting.length < LOOKAHEAD_GAMES) {
      const next = upcoming.next();
      if (next.done) break;
      waiting.push(next.value);
    }
    const index = waiting.findIndex(({ players }) => programs.canLend(players));
    return index < 0 ? [] : waiting.splice(index, batchSize);
  };

  const play = async (games: readonly ScheduledGame[]): Promise<void> => {
    const { players } = games[0] as ScheduledGame;
    const copies = programs.lend(players);
    const ask: AskProgram = async (player, request) =>
      referee.isDisqualified(players[player] as number)
        ? fail({ kind: 'disqualified' })
        : (copies[player] as Program).ask(request);
    const { port1, port2: port } = new MessageChannel();
    expose(ask, port1);
    const results = await workers.run({ games, port }, { transferList: [port] }).finally(() => port1.close());

    // A program that has forfeited may still send a late answer, so its next game starts a new process.
    const failed = results.flatMap(({ forfeits }) => forfeits).map(({ player }) => copies[player] as Program);
    const stderr = await Promise.all(failed.map((copy) => copy.stopAndReadStderr()));
    for (const copy of failed) programs.discard(copy);
    for (const copy of copies) if (copy && !failed.includes(copy)) programs.giveBack(copy);
    const finished = games.map((game, index) => ({ ...game, ...(results[index] as PlayedGame), stderr }));
    for (const warning of finished.flatMap((game) => referee.record(game))) {
      progress.end();
      complain(warning);
    }
    played += games.length;
    progress.show(played);
  };

  try {
    while (true) {
      const next = running.size < threads ? nextPlayable() : [];
      if (next.length > 0) {
        const playing: Promise<void> = play(next).then(() => void running.delete(playing));
        running.add(playing);
      } else if (running.size > 0) await Promise.race(running);
      else return;
    }
  } finally {
    progress.end();
    await workers.destroy();
    programs.stopAll();
    removeExitHandler();
  }
}

/** A program is lent for one game at a time. Bots alone play several in a batch, because a game can take only 1 ms. */
function batchSizeOf({ entrants, games }: Plan, threads: number): number {
  if (entrants.some((entrant) => 'command' in entrant)) return 1;
  return Math.min(MAX_BATCH_GAMES, Math.ceil(games / threads / MIN_BATCHES_EACH));
}
