// Every request of the API, once. The room's handlers, the HTTP server and the web app all get their types from here.
import * as v from 'valibot';
import type { Advice, Review } from '../games/game.ts';
import type {
  Claim,
  CreatedTable,
  FoundPlayer,
  GuestDevice,
  Joined,
  Me,
  MyGame,
  MyGames,
  PartyCard,
  PartySync,
  Player,
  TableCard,
} from './api.ts';
import type { OwnMistakes, Progress } from './coaching.ts';
import { Count, FilledLine, Id, Line, UNHELD_SEATS } from './fields.ts';
import { PartyCommandSchema, PlanSchema } from './party/commands.ts';
import {
  type Career,
  type GameResult,
  type LedgerEntry,
  type Ranking,
  type ShopItem,
  SLOTS,
  type Wallet,
} from './rewards.ts';
import { PACES, type TableRecord } from './table.ts';

/** Who may make a request: any device, one that has been let into the room, or the machine that runs it. */
export type Access = 'anyone' | 'admitted' | 'host';

export interface Route<Schema = v.GenericSchema, Value = unknown> {
  readonly method: 'GET' | 'POST' | 'PATCH' | 'DELETE';
  /** Under `/api`. Each `:name` is a field of the input. The other fields go in the query of a GET, or in the body. */
  readonly path: string;
  readonly input: Schema;
  readonly access: Access;
  /** Never set. It only carries the type of the answer. */
  readonly answer?: Value;
}

function route<const Fields extends v.ObjectEntries>(
  method: Route['method'],
  path: string,
  fields: Fields,
  access: Access = 'admitted',
): { answers<Value = object>(): Route<v.StrictObjectSchema<Fields, undefined>, Value> } {
  return { answers: () => ({ method, path, input: v.strictObject(fields), access }) };
}

const SeatPlan = v.variant('kind', [
  ...UNHELD_SEATS,
  v.strictObject({ kind: v.literal('human'), name: v.optional(Line) }),
]);
export type SeatPlan = v.InferOutput<typeof SeatPlan>;

const Flag = v.optional(v.boolean(), false);
const Code = v.pipe(v.string(), v.maxLength(64));
const Pace = v.optional(v.picklist(PACES), 'normal');
/** A query string carries a number as digits. */
const Digits = v.pipe(
  v.union([v.string(), v.number()]),
  v.transform(String),
  v.regex(/^\d{1,9}$/),
  v.transform(Number),
);
const PAGE = { offset: v.optional(Digits, 0), limit: v.optional(v.pipe(Digits, v.minValue(1), v.maxValue(50)), 12) };
const RANKING = { game: Id, period: v.optional(v.picklist(['all', 'week']), 'all') };

export const ROUTES = {
  me: route('GET', '/me', {}, 'anyone').answers<Me>(),
  /** `own` says that the name is that of the device's user, and `another` that it is someone else's. */
  namePlayer: route('POST', '/players', { name: FilledLine, another: Flag, own: Flag }).answers<Player>(),
  renamePlayer: route('PATCH', '/players/:id', { id: Id, name: FilledLine }).answers<Player>(),
  choosePlayer: route('POST', '/players/:id/choose', { id: Id }).answers(),
  forgetPlayer: route('DELETE', '/players/:id', { id: Id }).answers(),

  issueRecoveryCode: route('POST', '/players/:id/recovery-code', { id: Id }).answers<{ code: string }>(),
  reclaim: route('POST', '/reclaim', { code: Code }).answers<Player>(),
  findPlayers: route('GET', '/players', { name: FilledLine }).answers<FoundPlayer[]>(),
  claim: route('POST', '/claims', { player: Id }).answers<Claim>(),
  claims: route('GET', '/claims', {}).answers<Claim[]>(),
  answerClaim: route('POST', '/claims/:code', { code: Code, approve: v.boolean() }, 'host').answers<Claim>(),

  devices: route('GET', '/devices', {}, 'host').answers<GuestDevice[]>(),
  /** Both give the room a new code. */
  putOutDevice: route('DELETE', '/devices/:id', { id: Id }, 'host').answers<{ code: string }>(),
  changeRoomCode: route('POST', '/room-code', {}, 'host').answers<{ code: string }>(),

  setUpTable: route('POST', '/tables', {
    game: Id,
    seats: v.pipe(v.array(SeatPlan), v.maxLength(8)),
    /** Checked by the game. */
    setup: v.optional(v.unknown(), {}),
    pace: Pace,
    listed: Flag,
    ranked: Flag,
    /** The game gives no coins or results, so hints and the tutor cost nothing. */
    practice: Flag,
  }).answers<CreatedTable>(),
  /** Over HTTP, `file` is the whole body and the other fields are the query. Without `game`, the file decides. */
  loadSave: route('POST', '/saves', {
    file: v.instance(Uint8Array),
    game: v.optional(Id),
    pace: Pace,
    as: v.optional(v.picklist(['loaded', 'edited']), 'loaded'),
    lesson: v.optional(Id),
  }).answers<CreatedTable>(),
  /** The copy has the first `keep` actions, or all. With a `title`, it is a save point. */
  fork: route('POST', '/tables/:id/fork', {
    id: Id,
    keep: v.optional(Count),
    title: v.optional(FilledLine),
  }).answers<CreatedTable>(),
  lobby: route('GET', '/lobby', {}).answers<TableCard[]>(),
  join: route('POST', '/join', { code: Code }, 'anyone').answers<Joined>(),
  records: route('GET', '/tables/:id', { id: Id }).answers<{ records: TableRecord[] }>(),
  /** The latest rematch of a table, unless that was deleted from this device's games. */
  rematchOf: route('GET', '/tables/:id/rematch', { id: Id }).answers<{ id: string | null }>(),
  /** The text of the save file. */
  exportSave: route('GET', '/tables/:id/save', { id: Id }).answers<string>(),
  hint: route('POST', '/tables/:id/hint', { id: Id, after: Count }).answers<Advice[]>(),
  review: route('GET', '/tables/:id/review', { id: Id, from: v.optional(Digits, 0) }).answers<Review>(),
  progress: route('GET', '/players/:id/progress', { id: Id, game: Id }).answers<Progress>(),
  /** Reviews the newest of the games that `progress` counts as `unreviewed`. */
  reviewNextGame: route('POST', '/players/:id/progress', { id: Id, game: Id }).answers(),
  mistakes: route('GET', '/players/:id/mistakes', { id: Id, game: Id }).answers<OwnMistakes>(),
  solveMistake: route('DELETE', '/players/:id/mistakes/:mistake', { id: Id, mistake: Id }).answers(),

  createParty: route('POST', '/parties', { plan: PlanSchema }).answers<{ id: string }>(),
  parties: route('GET', '/parties', PAGE).answers<{ parties: PartyCard[]; more: boolean }>(),
  /** Gives the records from `from` on, after the party has done whatever is due. Its screens ask every second. */
  syncParty: route('POST', '/parties/:id/sync', {
    id: Id,
    from: v.optional(Count, 0),
    display: Flag,
  }).answers<PartySync>(),
  partyCommand: route('POST', '/parties/:id/commands', { id: Id, command: PartyCommandSchema }).answers<{
    seq: number;
  }>(),

  myGames: route('GET', '/my-games', PAGE).answers<MyGames>(),
  gameToContinue: route('GET', '/continue', {}).answers<{ game: MyGame | null }>(),
  renameGame: route('PATCH', '/my-games/:id', { id: Id, title: Line }).answers(),
  deleteGame: route('DELETE', '/my-games/:id', { id: Id }).answers(),

  results: route('GET', '/tables/:id/results', { id: Id }).answers<GameResult[]>(),
  ranking: route('GET', '/ranking', RANKING).answers<Ranking>(),
  career: route('GET', '/players/:id/career', { id: Id, ...RANKING }).answers<Career>(),

  shop: route('GET', '/shop', {}).answers<readonly ShopItem[]>(),
  wallet: route('GET', '/players/:id/wallet', { id: Id }).answers<Wallet>(),
  ledger: route('GET', '/players/:id/ledger', { id: Id, ...PAGE }).answers<LedgerEntry[]>(),
  /** The buyer makes up a `key` for each purchase. Sending the same key again buys nothing more. */
  buy: route('POST', '/players/:id/purchases', { id: Id, item: Id, key: Id }).answers<Wallet>(),
  wear: route('POST', '/players/:id/looks', { id: Id, slot: v.picklist(SLOTS), item: v.nullable(Id) }).answers(),
};

export type RouteName = keyof typeof ROUTES;
/** What a caller sends. */
export type InputOf<Name extends RouteName> = v.InferInput<(typeof ROUTES)[Name]['input']>;
/** What a handler receives: the input after checking, with its defaults. */
export type CheckedInputOf<Name extends RouteName> = v.InferOutput<(typeof ROUTES)[Name]['input']>;
export type AnswerOf<Name extends RouteName> = NonNullable<(typeof ROUTES)[Name]['answer']>;
