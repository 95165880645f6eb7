/** Something about the machine that stops the server, worded as one line for the person who started it. */
export class StartupError extends Error {}
