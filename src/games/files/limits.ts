export const MAX_FILE_BYTES = 1024 * 1024;
export const MAX_DEPTH = 16;
/** The longest player's name in a file, in characters. */
export const MAX_SAVED_NAME = 40;
