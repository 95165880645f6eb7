import { fail, ok, type Result } from '../../basics/result.ts';
import { MAX_FILE_BYTES } from './limits.ts';
import type { Problem } from './problem.ts';
import { FILE_WORDS } from './words.ts';

// Browsers and Node both have these, but the language's own typings do not.
declare const TextDecoder: new (label: string, options?: { fatal: boolean }) => { decode(bytes: Uint8Array): string };
declare const TextEncoder: new () => { encode(text: string): Uint8Array };

export const TOO_LARGE: Problem<'too-large'> = { code: 'too-large', place: '', cause: FILE_WORDS.tooLarge };

export function isTooLarge(file: Uint8Array | string): boolean {
  if (file.length > MAX_FILE_BYTES) return true;
  return typeof file === 'string' && new TextEncoder().encode(file).length > MAX_FILE_BYTES;
}

/** The text of a file in whichever encoding an editor saved it: UTF-8, UTF-16 or GBK. */
export function decodeFile(file: Uint8Array | string): Result<string, Problem<'too-large' | 'format'>> {
  if (isTooLarge(file)) return fail(TOO_LARGE);
  const text = typeof file === 'string' ? file : decodeBytes(file);
  if (text.includes('\0')) return fail({ code: 'format', place: '', cause: FILE_WORDS.notText });
  return ok(text.replace(/^\uFEFF+/, ''));
}

function decodeBytes(bytes: Uint8Array): string {
  const [first, second] = bytes;
  // JSON opens with an ASCII character, so a zero beside it betrays UTF-16 that has no byte order mark.
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return new TextDecoder('utf-16le').decode(bytes);
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return new TextDecoder('utf-16be').decode(bytes);
  // Western Windows comes last because any bytes at all are valid in it.
  return decodeStrictly('utf-8', bytes) ?? decodeStrictly('gb18030', bytes) ?? new TextDecoder('latin1').decode(bytes);
}

function decodeStrictly(encoding: string, bytes: Uint8Array): string | null {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return null;
  }
}
