// Control characters can send commands to a terminal, and bidirectional controls reorder the text around them.
const CONTROL_CHARACTERS = /[\p{Cc}\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/** Spaces, and characters that draw nothing, such as the zero-width space and the Hangul filler. */
const ONLY_INVISIBLE = /^[\s\p{Default_Ignorable_Code_Point}\p{M}\u2800]*$/u;

/** A user's text as one line, with no control characters. It is empty if nothing in it can be seen. */
export function plainLine(text: string): string {
  const line = text.replace(CONTROL_CHARACTERS, ' ').replace(/\s+/g, ' ').trim();
  return ONLY_INVISIBLE.test(line) ? '' : line;
}

/**
 * What a reader counts as one character: a flag, or a code point with its accents, skin tone and joined emoji. The longest
 * emoji has six such additions. `Intl.Segmenter` is not in every supported browser, and puts no bound on a character's size.
 */
const CHARACTER = /\p{RI}{2}|.(?:\u200d\p{Extended_Pictographic}|[\p{M}\p{Emoji_Modifier}\u{e0020}-\u{e007f}]){0,7}/gsu;

export function firstCharacters(text: string, count: number): string {
  let seen = 0;
  for (const { index } of text.matchAll(CHARACTER)) if (seen++ === count) return text.slice(0, index);
  return text;
}

/** The invisible tags after a black flag are captured, because they say which flag it is. */
const INVISIBLE = /(\u{1f3f4}[\u{e0020}-\u{e007f}]+)|\p{Default_Ignorable_Code_Point}/gu;

/** Names that differ only in case, width or invisible characters are the same name. */
export function nameKey(name: string): string {
  return name.replace(INVISIBLE, '$1').normalize('NFKC').replace(/\s+/g, ' ').trim().toLowerCase();
}

/** The blocks of the right-to-left scripts, and the right-to-left mark. */
const RIGHT_TO_LEFT = /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** A user's text as part of a sentence. Right-to-left text is isolated, or it would swap places with its neighbours. */
export function inSentence(text: string): string {
  return RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text;
}

/** Removes the separators from a whole number that is written in thousands, as 2,000 or 2 000. Other text stays. */
export function withoutThousandsSeparators(typed: string): string {
  const text = typed.normalize('NFKC').trim();
  return /^[1-9]\d{0,2}([, ]\d{3})+$/.test(text) ? text.replace(/\D/g, '') : text;
}

function asEscape(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

/** Replaces control characters with JSON-style `\u` escapes. */
export function escapeControls(text: string): string {
  return text.replace(CONTROL_CHARACTERS, asEscape);
}

export function shorten(text: string, limit: number): string {
  return firstCharacters(text, limit) === text ? text : `${firstCharacters(text, limit - 1)}…`;
}

const QUOTE_LENGTH = 48;

/** Formats any value for a message: short, and safe to print. */
export function quote(value: unknown): string {
  // Each part adds at least a character, so later parts would be cut off anyway. Deep nesting would overflow the stack.
  let parts = 0;
  const untilFull = (_key: string, part: unknown): unknown => (parts++ > QUOTE_LENGTH ? null : part);
  const text = typeof value === 'number' ? String(value) : (JSON.stringify(value, untilFull) ?? 'null');
  return escapeControls(shorten(text, QUOTE_LENGTH));
}

export function percent(share: number, decimals = 1): string {
  return `${(100 * share).toFixed(decimals)}%`;
}

export function signedPercent(share: number): string {
  return `${share <= -0.005 ? '−' : '+'}${percent(Math.abs(share), 0)}`;
}
