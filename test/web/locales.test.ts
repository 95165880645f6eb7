import { expect, test } from 'vitest';
import en from '../../src/web/locales/en/index.ts';
import zh from '../../src/web/locales/zh/index.ts';

const entriesOf = (catalogue, prefix = '') =>
  Object.entries(catalogue).flatMap(([key, value]) =>
    typeof value === 'string' ? [[prefix + key, value]] : entriesOf(value, `${prefix}${key}.`),
  );
const blanksOf = (catalogue) =>
  Object.fromEntries(entriesOf(catalogue).map(([key, text]) => [key, text.match(/{{\w+}}/g)?.sort()]));

test('Chinese has the same keys and blanks as English, and is not English', () => {
  expect(blanksOf(zh)).toEqual(blanksOf(en));
  expect(entriesOf(zh).filter(([, text]) => /[a-z]{2,} [a-z]{2,}/.test(text))).toEqual([]);
});
