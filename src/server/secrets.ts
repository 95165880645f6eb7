import { createHash, randomBytes, randomInt } from 'node:crypto';
import type { Random } from '../basics/random.ts';

const REAL_STEPS = 2 ** 47;

export const cryptoRandom: Random = {
  int: (bound) => randomInt(bound),
  real: () => randomInt(REAL_STEPS) / REAL_STEPS,
};

/** No vowels, so no words, and nothing that reads as something else: 0 and O, 1 and L, 2 and Z, 5 and S, 8 and B. */
const CODE_ALPHABET = 'CDFGHJKMNPQRTVWXY34679';

export function makeCode(length: number): string {
  return Array.from({ length }, () => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)]).join('');
}

export function makeTableCode(): string {
  return makeCode(6);
}

/** A code as it was typed: any case, with spaces, dashes or full-width letters. */
export function tidyCode(typed: string): string {
  return typed
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[^A-Z0-9]/g, '');
}

export function makeId(): string {
  return randomBytes(9).toString('hex');
}

export function makeToken(): string {
  return randomBytes(32).toString('base64url');
}

/** The secrets are long and random, so a fast hash is enough. */
export function hashSecret(secret: string): string {
  return createHash('sha256').update(secret).digest('hex');
}
