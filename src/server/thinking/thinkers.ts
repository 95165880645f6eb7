import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import type { Advice, Game, Level, Review } from '../../games/game.ts';
import { cryptoRandom } from '../secrets.ts';
import type { ReviewQuestion } from './worker.ts';

/** Always the built file, because a worker thread cannot load TypeScript. */
const WORKER = new URL('../../../dist/server/thinking/worker.js', import.meta.url).href;
const IDLE_MS = 60_000;
const MOST_BOT_THREADS = 4;
const MOST_WAITING_FOR_COACH = 100;

function poolOf(maxThreads: number): Piscina {
  // Thought gives way to people's moves. Elsewhere than on Linux, that would lower the whole process and not the thread.
  const niceIncrement = process.platform === 'linux' ? 15 : 0;
  return new Piscina({ filename: WORKER, minThreads: 0, maxThreads, idleTimeout: IDLE_MS, niceIncrement });
}

/** Keeps thought off the event loop. The coach has a thread of its own, so that a review never holds up a bot. */
export class Thinkers {
  readonly #bots = poolOf(Math.max(1, Math.min(MOST_BOT_THREADS, availableParallelism() - 1)));
  readonly #coach = poolOf(1);

  /** `report` hears of a thread that fails between tasks, which would otherwise end the process. */
  constructor(report: (error: unknown) => void) {
    for (const pool of [this.#bots, this.#coach]) pool.on('error', report);
  }

  get coachIsBusy(): boolean {
    return this.#coach.queueSize >= MOST_WAITING_FOR_COACH;
  }

  async choose(game: Game, state: unknown, level: Level, withProps: boolean): Promise<string> {
    const isIdle = game.awaitsChance(state) && !(withProps && game.allowsProp(state));
    if (isIdle) return game.choose(state, level, cryptoRandom, false);
    return this.#bots.run({ game: game.id, state, level, withProps }, { name: 'choose' });
  }

  advise(game: Game, state: unknown): Promise<Advice[]> {
    return this.#coach.run({ game: game.id, state }, { name: 'advise' });
  }

  review(question: ReviewQuestion): Promise<Review> {
    return this.#coach.run(question, { name: 'review' });
  }

  async close(): Promise<void> {
    await Promise.all([this.#bots.destroy(), this.#coach.destroy()]);
  }
}
