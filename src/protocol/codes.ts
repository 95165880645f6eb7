// The short codes that people read and type.

/** No vowels, so no words, and nothing that looks like something else: 0 and O, 1 and L, 2 and Z, 5 and S, 8 and B. */
export const CODE_ALPHABET: readonly string[] = [...'CDFGHJKMNPQRTVWXY34679'];
/** Of the room's code, a table's and a party's. */
export const JOIN_CODE_LENGTH = 6;
