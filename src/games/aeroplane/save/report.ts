import type { Words } from '../../../basics/language.ts';
import type { Notice, Problem } from '../../files/problem.ts';

/** In the order in which problems are listed. */
const CODES = [
  'too-large',
  'syntax',
  'format',
  'version',
  'rules',
  'player-count',
  'route-length',
  'landing-point',
  'dice-count',
  'position',
  'action',
] as const;

export type SaveCode = (typeof CODES)[number];

/** A file can repeat one mistake a hundred thousand times; nobody reads that list. */
const MAX_OF_ONE_CODE = 30;

/** Gathers everything that is wrong with a file, so that one attempt shows it all. */
export class Report {
  readonly notices: Notice[];
  readonly #problems = new Map<SaveCode, Problem<SaveCode>[]>();

  constructor(notices: readonly Notice[]) {
    this.notices = [...notices];
  }

  /** Returns null, so that a reader can refuse a part and give it up in one line. */
  refuse(code: SaveCode, place: string, cause: Words): null {
    const problems = this.#problems.get(code) ?? [];
    if (problems.length < MAX_OF_ONE_CODE) this.#problems.set(code, [...problems, { code, place, cause }]);
    return null;
  }

  notice(place: string, cause: Words): void {
    this.notices.push({ place, cause });
  }

  has(code: SaveCode): boolean {
    return this.#problems.has(code);
  }

  get problems(): Problem<SaveCode>[] {
    return CODES.flatMap((code) => this.#problems.get(code) ?? []);
  }
}
