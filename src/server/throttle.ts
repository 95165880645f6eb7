import { RateLimiterMemory } from 'rate-limiter-flexible';
import { ok, type Result } from '../basics/result.ts';
import { type Refusal, refuse } from '../protocol/refusals.ts';
import type { Limits } from './settings.ts';

const WINDOW_SECONDS = {
  requests: 10,
  chatLines: 10,
  tableChanges: 10,
  socketsPerAddress: 10,
  guessesPerDevice: 60,
  guessesPerAddress: 60,
  tablesPerDevice: 3600,
  devicesPerAddress: 3600,
} as const satisfies Partial<Limits>;

type Rate = keyof typeof WINDOW_SECONDS;

/** Counts what each device and address does, against the limits that are rates. */
export class Throttle {
  readonly #limiters: Record<Rate, RateLimiterMemory>;

  constructor(limits: Limits) {
    const entries = Object.entries(WINDOW_SECONDS).map(([rate, duration]) => [
      rate,
      new RateLimiterMemory({ points: limits[rate as Rate], duration }),
    ]);
    this.#limiters = Object.fromEntries(entries);
  }

  /** Counts one more, and says whether it is within the limit. */
  allows(rate: Rate, key: string): Promise<boolean> {
    return this.#limiters[rate].consume(key).then(
      () => true,
      () => false,
    );
  }

  /**
   * Tries a secret code. A guess is charged before it is tried, so that many at once cannot slip past, and refunded
   * if it was right. Devices cost nothing to invent, which is why the address is counted as well.
   */
  async guess<Found>(
    device: string,
    address: string,
    find: () => Promise<Found | null>,
  ): Promise<Result<Found, Refusal>> {
    if (!(await this.allows('guessesPerDevice', device))) return refuse('too-many-guesses');
    if (!(await this.allows('guessesPerAddress', address))) return refuse('too-many-guesses');
    const found = await find();
    if (found === null) return refuse('wrong-code');
    await this.#limiters.guessesPerDevice.reward(device);
    await this.#limiters.guessesPerAddress.reward(address);
    return ok(found);
  }
}
