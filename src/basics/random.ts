import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';

/** Always passed in as an argument, so that a seed reproduces a run and the server can use a cryptographic source. */
export interface Random {
  /** A whole number from 0 up to, but not including, `bound`. */
  int(bound: number): number;
  /** A real number from 0 up to, but not including, 1. */
  real(): number;
}

export const MAX_SEED = 2 ** 32 - 1;

export function seededRandom(seed: number): Random {
  // The Mersenne Twister scrambles its seed. Xorshift generators give similar first numbers for nearby seeds.
  const generator = mersenne(seed);
  return { int: (bound) => uniformInt(generator, 0, bound - 1), real: () => uniformFloat64(generator) };
}

export function shuffled<Item>(random: Random, items: readonly Item[]): Item[] {
  const result: Item[] = [];
  for (const item of items) result.splice(random.int(result.length + 1), 0, item);
  return result;
}

/** The Fisher-Yates shuffle, which stays quick for a long list. From one seed it gives another order than `shuffled`. */
export function shuffleInPlace<Item>(random: Random, items: Item[]): Item[] {
  for (let last = items.length - 1; last > 0; last--) {
    const other = random.int(last + 1);
    [items[last], items[other]] = [items[other] as Item, items[last] as Item];
  }
  return items;
}

export function pick<Item>(random: Random, items: readonly Item[]): Item {
  return items[random.int(items.length)] as Item;
}
