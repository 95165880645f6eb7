import { createScanner, type Node, type ParseErrorCode, parseTree, printParseErrorCode, visit } from 'jsonc-parser';
import type { Words } from '../../basics/language.ts';
import { fail, ok, type Result } from '../../basics/result.ts';
import { MAX_DEPTH } from './limits.ts';
import type { Problem } from './problem.ts';
import { FILE_WORDS, LOOKALIKES } from './words.ts';

type SyntaxProblem = Problem<'syntax' | 'too-large' | 'format'>;

const OPTIONS = { allowTrailingComma: true };

/** Parses JSON as people type it: with comments, trailing commas, odd spaces and `TRUE`. */
export function parseJson(typed: string): Result<Node, SyntaxProblem> {
  const text = normalise(typed);
  const problem = firstProblem(text);
  if (!problem) return ok(parseTree(text, [], OPTIONS) as Node);
  const isForeign = problem.code === 'syntax' && !couldBeOurs(text);
  return fail(isForeign ? { code: 'format', place: '', cause: FILE_WORDS.notOurs } : problem);
}

/** Advice on syntax helps only if the text is empty, starts like a JSON object or one of its keys, or names our format. */
function couldBeOurs(text: string): boolean {
  const scanner = createScanner(text, true);
  scanner.scan();
  const afterComments = text.slice(scanner.getTokenOffset());
  return /^($|[{｛](?!\\rtf)|"\w+" *:)/.test(afterComments) || /layover\//i.test(text);
}

/** Fixes the text outside strings and comments. Offsets do not change, so errors point at the right place. */
function normalise(text: string): string {
  // Text copied from a chat is often inside a Markdown code fence.
  return text
    .replace(/^```\w*|```\s*$/g, (fence) => fence.replace(/\S/g, ' '))
    .replace(
      /"(?:[^"\\\n]|\\.)*"?|\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|\b(true|false|null)\b|([^\S\r\n ]|\u200b)/gi,
      (match, keyword?: string, space?: string) => keyword?.toLowerCase() ?? (space ? ' ' : match),
    );
}

class StopParsing extends Error {
  readonly problem: SyntaxProblem;

  constructor(problem: SyntaxProblem) {
    super(problem.code);
    this.problem = problem;
  }
}

/** The parser is recursive and cannot be stopped, so the callbacks throw before deep nesting overflows the stack. */
function firstProblem(text: string): SyntaxProblem | null {
  let depth = 0;
  const enter = (): void => {
    if (++depth > MAX_DEPTH) throw new StopParsing({ code: 'too-large', place: '', cause: FILE_WORDS.tooDeep });
  };
  const leave = (): void => void depth--;
  const onError = (code: ParseErrorCode, offset: number, length: number, line: number, column: number): void => {
    const lookalike = findLookalike(text, offset - column, offset, offset + length);
    const cause = lookalike?.cause ?? causeOf(code, text, text.slice(offset, offset + length));
    const at = FILE_WORDS.at(line + 1, (lookalike?.column ?? column) + 1, cause);
    throw new StopParsing({ code: 'syntax', place: '', cause: at });
  };
  try {
    visit(text, { onObjectBegin: enter, onArrayBegin: enter, onObjectEnd: leave, onArrayEnd: leave, onError }, OPTIONS);
    return null;
  } catch (error) {
    if (error instanceof StopParsing) return error.problem;
    throw error;
  }
}

/**
 * A curly closing quote does not end its string, so the parser reports the error only at the next token. The string
 * just before the bad token is therefore searched too, but only for quotes.
 */
function findLookalike(
  text: string,
  lineStart: number,
  start: number,
  end: number,
): { column: number; cause: Words } | null {
  const afterString = start > lineStart && text[start - 1] === '"' && !LOOKALIKES.has(text.charAt(start));
  const from = afterString ? Math.max(lineStart, text.lastIndexOf('"', start - 2)) : start;
  for (let offset = from; offset < end; offset++) {
    const found = text.charAt(offset);
    const [name, plain] = LOOKALIKES.get(found) ?? [];
    const insideString = offset < start || text[start] === '"';
    if (name && plain && (plain === '"' || !insideString)) {
      return { column: offset - lineStart, cause: FILE_WORDS.lookalike(found, name, plain) };
    }
  }
  return null;
}

const CAUSES: Partial<Record<ReturnType<typeof printParseErrorCode>, Words>> = {
  CommaExpected: FILE_WORDS.expected(','),
  ColonExpected: FILE_WORDS.expected(':'),
  CloseBraceExpected: FILE_WORDS.expected('}'),
  CloseBracketExpected: FILE_WORDS.expected(']'),
  PropertyNameExpected: FILE_WORDS.keyExpected,
  ValueExpected: FILE_WORDS.valueExpected,
  EndOfFileExpected: FILE_WORDS.trailing,
  UnexpectedEndOfString: FILE_WORDS.openString,
  UnexpectedEndOfComment: FILE_WORDS.openComment,
  InvalidNumberFormat: FILE_WORDS.badNumber,
  UnexpectedEndOfNumber: FILE_WORDS.badNumber,
  InvalidUnicode: FILE_WORDS.badString,
  InvalidEscapeCharacter: FILE_WORDS.badString,
  InvalidCharacter: FILE_WORDS.badString,
};

function causeOf(code: ParseErrorCode, text: string, token: string): Words {
  if (!token) return text.trim() ? FILE_WORDS.cutShort : FILE_WORDS.empty;
  return CAUSES[printParseErrorCode(code)] ?? FILE_WORDS.unexpected(token);
}
