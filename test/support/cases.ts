import { readFileSync } from 'node:fs';

export const caseText = (name) => readFileSync(new URL(`../cases/${name}`, import.meta.url), 'utf8');

export const cases = (name) =>
  caseText(`${name}.jsonl`)
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

/** `legal` may come in any order. */
export const sortLegal = (answer) => ({ ...answer, legal: answer.legal.toSorted() });

export const NAMES = JSON.parse(readFileSync(new URL('../cases/names-and-addresses.json', import.meta.url), 'utf8'));
