import { expect, test } from 'vitest';
import { inSentence, nameKey } from '../src/basics/text.ts';
import { NAMES } from './support/cases.ts';

test.each([...NAMES.sameName, ['Jos\u00e9', 'Jose\u200e\u0301'], ['A B', 'A \u200b B']])(
  '%j and %j are the same name',
  (one, other) => {
    expect(nameKey(one)).toBe(nameKey(other));
  },
);

test('names that look different stay different', () => {
  const names = ['Mei', 'Mei⭐', 'Mai', '🏴', '🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}'];
  expect(new Set(names.map(nameKey)).size).toBe(names.length);
});

test('only right-to-left text is isolated in a sentence', () => {
  expect(['Bob', '小红', 'דנה', 'Ali علي'].map(inSentence)).toEqual([
    'Bob',
    '小红',
    '\u2068דנה\u2069',
    '\u2068Ali علي\u2069',
  ]);
});
