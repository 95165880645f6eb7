import { isObject } from './tidy.ts';

const WIDTH = 110;

/** JSON for people to read and edit: a value that fits on one line stays on one, and long lists are wrapped. */
export function prettyJson(value: unknown, indent = ''): string {
  const line = oneLine(value);
  if (indent && indent.length + line.length <= WIDTH) return line;
  const inner = `${indent}  `;
  if (Array.isArray(value)) {
    const rows = value.some(isObject) ? value.map(oneLine) : wrap(value.map(oneLine), WIDTH - inner.length);
    return `[\n${rows.map((row) => inner + row).join(',\n')}\n${indent}]`;
  }
  if (!isObject(value)) return line;
  const rows = definedEntries(value).map(([key, item]) => `${inner}${JSON.stringify(key)}: ${prettyJson(item, inner)}`);
  return `{\n${rows.join(',\n')}\n${indent}}`;
}

function oneLine(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(oneLine).join(', ')}]`;
  if (!isObject(value)) return JSON.stringify(value);
  const pairs = definedEntries(value).map(([key, item]) => `${JSON.stringify(key)}: ${oneLine(item)}`);
  return pairs.length > 0 ? `{ ${pairs.join(', ')} }` : '{}';
}

function definedEntries(object: object): [string, unknown][] {
  return Object.entries(object).filter(([, item]) => item !== undefined);
}

function wrap(items: readonly string[], width: number): string[] {
  const rows: string[] = [];
  for (const item of items) {
    const last = rows.at(-1);
    if (last !== undefined && last.length + item.length + 2 <= width) rows[rows.length - 1] = `${last}, ${item}`;
    else rows.push(item);
  }
  return rows;
}
