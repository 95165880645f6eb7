// What every game's save reader shares: the report of problems, the file's format and version, and the players' names.
import * as v from 'valibot';
import type { Words } from '../../basics/language.ts';
import { fail, ok, type Result } from '../../basics/result.ts';
import { plainLine, shorten } from '../../basics/text.ts';
import { MAX_SAVED_NAME } from './limits.ts';
import type { Notice, Problem } from './problem.ts';
import { type FileProblemCode, isObject, readTidy } from './tidy.ts';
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

  notice(place: string, cause: Words): null {
    this.notices.push({ place, cause });
    return null;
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

export type Save = Readonly<Record<string, unknown>>;

type FileCode = FileProblemCode | 'version';

/** What marks a file as one game's save, and how that game refuses one. */
interface SaveFormat<Code extends string> {
  readonly schema: v.GenericSchema;
  readonly format: string;
  readonly versions: readonly number[];
  readonly codes: readonly Code[];
  readonly words: { readonly notASave: Words; format(found: unknown): Words };
}

/** A reader of save files, as bytes or text. A refusal lists every problem found, in the order of their codes. */
export function saveReader<Code extends string, Game>(
  ours: SaveFormat<Code | FileCode>,
  readGame: (save: Save, report: Report<Code | FileCode>) => Game | null,
): (file: Uint8Array | string) => Result<Game, readonly Problem<Code | FileCode>[]> {
  return (file) => {
    const tidied = readTidy(file, ours.schema);
    if (!tidied.ok) return fail([tidied.error]);
    const { value: save, notices } = tidied.value;
    if (!isObject(save)) return fail([{ code: 'format', place: '', cause: ours.words.notASave }]);
    if (save.format !== ours.format)
      return fail([{ code: 'format', place: 'format', cause: ours.words.format(save.format) }]);
    const report = new Report(ours.codes, notices);
    const game = checkVersion(save.version, ours.versions, report) && readGame(save, report);
    return game && report.problems.length === 0 ? ok(game) : fail(report.problems);
  };
}

/** Returns whether to continue reading. The rest of a file of another version cannot be interpreted. */
function checkVersion(
  version: unknown,
  versions: readonly number[],
  report: Pick<Report<'version'>, 'refuse'>,
): boolean {
  if (versions.some((known) => known === version)) return true;
  const isNewer = Number.isInteger(version) && Number(version) > Math.max(...versions);
  const cause = isNewer
    ? FILE_WORDS.newerVersion(Number(version))
    : expected(version, versions.join(' or '), versions.join(' 或 '));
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
