// What every game's save reader shares: the report of problems, the file's format and version, and the players' names.
import * as v from 'valibot';
import type { Words } from '../../basics/language.ts';
import { plainLine, shorten } from '../../basics/text.ts';
import { MAX_SAVED_NAME } from './limits.ts';
import type { Notice, Problem } from './problem.ts';
import { isObject, readTidy } from './tidy.ts';
import { expected, FILE_WORDS } from './words.ts';

/** A file can repeat one mistake many thousands of times, so only the first few are listed. */
const MAX_OF_ONE_CODE = 30;

/** Collects every problem in a file, so that the user sees them all at once. */
export class Report<Code extends string> {
  readonly #codes: readonly Code[];
  readonly notices: Notice[];
  readonly #problems = new Map<Code, Problem<Code>[]>();

  /** `codes` are in the order in which problems are listed. */
  constructor(codes: readonly Code[], notices: readonly Notice[]) {
    this.#codes = codes;
    this.notices = [...notices];
  }

  /** Records a problem. Returns null, so that a reader can write `return report.refuse(…)`. */
  refuse(code: Code, place: string, cause: Words): null {
    const problems = this.#problems.get(code) ?? [];
    if (problems.length < MAX_OF_ONE_CODE) this.#problems.set(code, [...problems, { code, place, cause }]);
    return null;
  }

  notice(place: string, cause: Words): void {
    this.notices.push({ place, cause });
  }

  has(code: Code): boolean {
    return this.#problems.has(code);
  }

  get problems(): Problem<Code>[] {
    return this.#codes.flatMap((code) => this.#problems.get(code) ?? []);
  }
}

/** The game id in a file's `format`, or undefined if that cannot be read. */
export function gameNamedIn(file: Uint8Array | string): string | undefined {
  const tidied = readTidy(file, v.object({ format: v.unknown() }));
  const save = tidied.ok ? tidied.value.value : null;
  const format = isObject(save) ? save.format : null;
  return typeof format === 'string' ? /^layover\/(.+)$/.exec(format)?.[1] : undefined;
}

interface Header {
  readonly format: string;
  readonly versions: readonly number[];
  wrongFormat(found: unknown): Words;
}

/** Returns whether to continue reading. The rest of a file of another format or version cannot be interpreted. */
export function checkHeader(
  { format, version }: Readonly<Record<string, unknown>>,
  ours: Header,
  report: Pick<Report<'format' | 'version'>, 'refuse'>,
): boolean {
  if (format !== ours.format) {
    report.refuse('format', 'format', ours.wrongFormat(format));
    return false;
  }
  if (ours.versions.some((known) => known === version)) return true;
  const isNewer = Number.isInteger(version) && Number(version) > Math.max(...ours.versions);
  const cause = isNewer
    ? FILE_WORDS.newerVersion(Number(version))
    : expected(version, ours.versions.join(' or '), ours.versions.join(' 或 '));
  report.refuse('version', 'version', cause);
  // A missing version is probably a typing mistake, so the rest is still checked.
  return version === undefined;
}

export function readName(typed: unknown, place: string, report: Pick<Report<string>, 'notice'>): string {
  if (typeof typed !== 'string') {
    report.notice(place, FILE_WORDS.nameNotText);
    return '';
  }
  const whole = plainLine(typed);
  const name = shorten(whole, MAX_SAVED_NAME);
  if (name !== whole) report.notice(place, FILE_WORDS.nameTooLong);
  return name;
}
