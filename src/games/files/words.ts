import type { Words } from '../../basics/language.ts';
import { quote } from '../../basics/text.ts';
import { MAX_DEPTH, MAX_SAVED_NAME } from './limits.ts';

/** Starts a message about a value with "found X" or "missing". */
export function found(value: unknown, en: string, zh: string): Words {
  if (value === undefined) return { en: `missing, ${en}`, zh: `缺少此项，${zh}` };
  return { en: `found ${quote(value)}, ${en}`, zh: `这里写的是 ${quote(value)}，${zh}` };
}

export function expected(value: unknown, en: string, zh: string = en): Words {
  return found(value, `expected ${en}`, `应为 ${zh}`);
}

/** What can be wrong with any game's file. */
export const FILE_WORDS = {
  tooLarge: { en: 'the file is over 1 MiB, the limit for a saved game', zh: '文件超过 1 MiB，超出了存档的大小上限' },
  tooDeep: { en: `the file is nested deeper than ${MAX_DEPTH} levels`, zh: `文件的嵌套超过了 ${MAX_DEPTH} 层` },
  tooManyActions: (limit: number): Words => ({
    en: `the game has over ${limit} actions, more than a table takes; remove "history" to load just its position`,
    zh: `这局棋超过了 ${limit} 个行动，无法开桌；删去 "history" 即可只载入局面`,
  }),
  newerVersion: (version: number): Words => ({
    en: `version ${version} comes from a newer release; update Layover to open it`,
    zh: `版本 ${version} 来自更新的 Layover，请先升级再打开`,
  }),
  nameNotText: { en: 'a name must be text, so this one was ignored', zh: '名字必须是文字，已忽略此项' },
  nameTooLong: {
    en: `the name was cut to ${MAX_SAVED_NAME} characters`,
    zh: `名字过长，已截为 ${MAX_SAVED_NAME} 个字符`,
  },
  notUtf8: {
    en: 'the file’s encoding is not UTF-8; if it is a saved game, open it in a text editor and save it as UTF-8',
    zh: '文件的编码不是 UTF-8；如果这是存档，请用文本编辑器打开，另存为 UTF-8 编码',
  },
  notOurs: {
    en: 'this is not a Layover save; games saved by other programs cannot be opened',
    zh: '这不是 Layover 的存档，其他程序保存的对局无法打开',
  },
  unknownKey: (key: string): Words => ({
    en: `the unknown key ${quote(key)} was ignored`,
    zh: `已忽略无法识别的键 ${quote(key)}`,
  }),
  repeatedKey: (key: string): Words => ({
    en: `the key ${quote(key)} is repeated, and the last one was used`,
    zh: `键 ${quote(key)} 重复出现，已采用最后一个`,
  }),
  at: (line: number, column: number, cause: Words): Words => ({
    en: `line ${line}, column ${column}: ${cause.en}`,
    zh: `第 ${line} 行第 ${column} 列：${cause.zh}`,
  }),
  lookalike: (found: string, name: Words, plain: string): Words => ({
    en: `found a ${name.en} (${found}); type a plain ${plain} instead`,
    zh: `这里是${name.zh}（${found}），请改用半角的 ${plain}`,
  }),
  unexpected: (found: string): Words => ({
    en: `${quote(found)} is not JSON (text goes between plain double quotes)`,
    zh: `${quote(found)} 不是有效的 JSON（文字要放在半角双引号里）`,
  }),
  expected: (mark: string): Words => ({ en: `a ${quote(mark)} is missing`, zh: `缺少 ${quote(mark)}` }),
  empty: { en: 'the file is empty', zh: '文件是空的' },
  cutShort: { en: 'the file ends too soon', zh: '文件不完整，提前结束了' },
  keyExpected: { en: 'a key in double quotes is missing', zh: '缺少用双引号括起来的键' },
  valueExpected: { en: 'a value is missing', zh: '缺少一个值' },
  trailing: { en: 'there is more text after the end of the game', zh: '存档结束之后还有多余的内容' },
  openString: { en: 'this text has no closing quote', zh: '这段文字缺少结尾的引号' },
  openComment: { en: 'this comment is never closed', zh: '这段注释没有结束' },
  badString: { en: 'this text has a bad escape or a control character', zh: '这段文字含有无效的转义或控制字符' },
  badNumber: { en: 'this number is malformed', zh: '这个数字的写法有误' },
} as const;

const CURLY_QUOTE: Words = { en: 'curly quote', zh: '中文引号（弯引号）' };
const COMMA: Words = { en: 'full-width comma', zh: '全角逗号' };
const BRACKET: Words = { en: 'full-width bracket', zh: '全角括号' };

/** What a Chinese keyboard or a word processor types in place of JSON's punctuation. */
export const LOOKALIKES: ReadonlyMap<string, readonly [name: Words, plain: string]> = new Map([
  ['，', [COMMA, ',']],
  ['、', [COMMA, ',']],
  ['：', [{ en: 'full-width colon', zh: '全角冒号' }, ':']],
  ['＂', [{ en: 'full-width quote', zh: '全角引号' }, '"']],
  ['“', [CURLY_QUOTE, '"']],
  ['”', [CURLY_QUOTE, '"']],
  ['‘', [CURLY_QUOTE, '"']],
  ['’', [CURLY_QUOTE, '"']],
  ['【', [BRACKET, '[']],
  ['［', [BRACKET, '[']],
  ['】', [BRACKET, ']']],
  ['］', [BRACKET, ']']],
  ['｛', [BRACKET, '{']],
  ['｝', [BRACKET, '}']],
]);
