import { fail, ok, type Result } from '../../basics/result.ts';
import { MAX_FILE_BYTES } from './limits.ts';
import type { Problem } from './problem.ts';
import { FILE_WORDS } from './words.ts';

// Browsers and Node both have these, but TypeScript's ECMAScript library does not declare them.
declare const TextDecoder: new (label: string, options?: { fatal: boolean }) => { decode(bytes: Uint8Array): string };
declare const TextEncoder: new () => { encode(text: string): Uint8Array };

export const TOO_LARGE: Problem<'too-large'> = { code: 'too-large', place: '', cause: FILE_WORDS.tooLarge };

const NOT_UTF_8: Problem<'format'> = { code: 'format', place: '', cause: FILE_WORDS.notUtf8 };

export function isTooLarge(file: Uint8Array | string): boolean {
  if (file.length > MAX_FILE_BYTES) return true;
  return typeof file === 'string' && new TextEncoder().encode(file).length > MAX_FILE_BYTES;
}

/** The text of a file, which must be UTF-8. */
export function decodeFile(file: Uint8Array | string): Result<string, Problem<'too-large' | 'format'>> {
  if (isTooLarge(file)) return fail(TOO_LARGE);
  try {
    const text = typeof file === 'string' ? file : new TextDecoder('utf-8', { fatal: true }).decode(file);
    // No save has a zero byte, and UTF-16 without a byte order mark is otherwise valid UTF-8.
    return text.includes('\0') ? fail(NOT_UTF_8) : ok(text.replace(/^\uFEFF+/, ''));
  } catch {
    return fail(NOT_UTF_8);
  }
}
