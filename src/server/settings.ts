import { ROOM_LIMITS } from '../room/limits.ts';

/** Each can be changed with `--limit NAME=N`. The defaults leave room for a class of 40 behind one address. */
export const DEFAULT_LIMITS = {
  ...ROOM_LIMITS,
  /** One socket message or JSON body. A save file has its own limit of 1 MiB. */
  messageBytes: 16_384,
  /** Messages and API requests from one device in ten seconds. */
  requests: 400,
  /** Previews of a move or an aim, from one device in ten seconds. A browser sends ten a second at most. */
  previews: 150,
  /** Chat lines from one device in ten seconds. */
  chatLines: 10,
  /** Commands other than moves and chat, such as sitting down or undoing, from one device in ten seconds. */
  tableChanges: 50,
  /** Wrong codes in a minute. */
  guessesPerDevice: 10,
  guessesPerAddress: 200,
  /** Attempts at a new table, from one device in an hour. */
  tablesPerDevice: 120,
  /** Open sockets. A party's display has one for each table, and a round has 16 at most. */
  tabsPerDevice: 30,
  /** New sockets in ten seconds. */
  socketsPerAddress: 1000,
  /** Browsers never seen before, in an hour. */
  devicesPerAddress: 600,
};

export type Limits = Readonly<typeof DEFAULT_LIMITS>;

export const DEFAULT_PORT = 4747;

export const LOG_LEVELS = ['error', 'warn', 'info'] as const;
export type LogLevel = (typeof LOG_LEVELS)[number];

export interface Settings {
  readonly host: string;
  /** 0 takes any free port. */
  readonly port: number;
  /** If the port is taken, use a free one. */
  readonly portMayChange?: boolean;
  readonly dataFolder: string;
  /** PostgreSQL, in place of SQLite in the data folder. */
  readonly databaseUrl?: URL;
  /** Where the processes that share that database talk to each other. */
  readonly redisUrl?: URL;
  readonly logLevel?: LogLevel;
  /** The built web app. */
  readonly webFolder: string;
  /** Names that the server answers to, beyond its addresses and the machine's own name. */
  readonly allowedHosts: readonly string[];
  /** Where guests reach the server when a proxy stands in front of it. Its path ends with a slash. */
  readonly publicUrl: URL | null;
  /** The addresses or ranges of proxies on other machines. With `publicUrl`, one on this machine needs no entry. */
  readonly proxies: readonly string[];
  /** Anyone who can reach the server is let in, with no code. */
  readonly isOpen: boolean;
  readonly limits: Limits;
}
