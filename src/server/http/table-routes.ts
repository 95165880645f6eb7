import type { FastifyInstance, FastifyRequest } from 'fastify';
import { TOO_LARGE } from '../../games/files/decode.ts';
import { MAX_FILE_BYTES } from '../../games/files/limits.ts';
import type { Game } from '../../games/game.ts';
import { findGame, gameOfFile } from '../../games/registry.ts';
import {
  CodeSchema,
  ForkSchema,
  HintSchema,
  IdSchema,
  type Made,
  NewTableSchema,
  PageSchema,
  ReviewSchema,
  TitleSchema,
  UploadSchema,
} from '../../protocol/api.ts';
import { refusal } from '../../protocol/refusals.ts';
import { checkLength } from '../check.ts';
import type { Room } from '../room.ts';
import { readRecords } from '../store/logs.ts';
import { setTitle } from '../store/members.ts';
import { giveHint, giveReview } from '../tables/coaching.ts';
import { admitAsPlayer, admitByCode, admitToWatch } from '../tables/door.ts';
import { badFile, fork, loadFile, recordOf, setUpTable } from '../tables/founding.ts';
import { deleteMyGame, listMyGames } from '../tables/my-games.ts';
import type { StoredTable } from '../tables/storage.ts';
import { must, parse, Refused, refusalFor } from './replies.ts';

export function gameNamed(id: string): Game {
  const game = findGame(id);
  if (!game) throw new Refused(refusal('bad-request', `game: there is no game called ${id}`));
  return game;
}

/** Attempts are counted, not tables, and before the body is read: refusing a file is as much work as loading it. */
function makesTable({ throttle }: Room): { preParsing(request: FastifyRequest): Promise<void> } {
  return {
    async preParsing({ device }) {
      if (!(await throttle.allows('tablesPerDevice', device.id))) throw new Refused('too-many-tables');
    },
  };
}

export function tableRoutes(app: FastifyInstance, room: Room): void {
  const ownTable = async ({ device, params }: FastifyRequest): Promise<StoredTable> =>
    must(await admitAsPlayer(room, device, parse(IdSchema, params).id));

  app.post('/tables', makesTable(room), async ({ device, body }) => {
    const request = parse(NewTableSchema, body);
    return must(await setUpTable(room, device, gameNamed(request.game), request));
  });

  app.get('/tables/:id', async ({ device, params }) => {
    const { table } = must(await admitToWatch(room, device, parse(IdSchema, params).id));
    return { records: await readRecords(room.database.read, table.id) };
  });

  app.get('/tables/:id/save', async (request, reply) => {
    const { game, table } = await ownTable(request);
    const record = recordOf(table);
    if (!record) throw new Refused('not-now');
    return reply.type('application/json; charset=utf-8').send(game.writeSave(record));
  });

  app.post('/tables/:id/fork', makesTable(room), async (request) => {
    const { keep } = parse(ForkSchema, request.body);
    return must(await fork(room, request.device, await ownTable(request), keep));
  });

  app.post('/tables/:id/hint', async (request) => {
    const { after } = parse(HintSchema, request.body);
    return must(await giveHint(room, request.device, (await ownTable(request)).table.id, after));
  });

  app.get('/tables/:id/review', async ({ device, params, query }) => {
    const { from } = parse(ReviewSchema, query);
    return must(await giveReview(room, must(await admitToWatch(room, device, parse(IdSchema, params).id)), from));
  });

  app.get('/lobby', async () => room.tables.lobby);

  app.post('/join', async ({ device, ip, body }): Promise<Made> => {
    const { table } = must(await admitByCode(room, device, ip, parse(CodeSchema, body).code));
    return { id: table.id };
  });

  app.get('/my-games', async ({ device, query }) => {
    const { offset, limit } = parse(PageSchema, query);
    return listMyGames(room, device, offset, limit);
  });

  app.patch('/my-games/:id', async (request) => {
    const title = must(checkLength(parse(TitleSchema, request.body).title, room.settings.limits.titleLength));
    const { table } = await ownTable(request);
    await room.database.write((db) => setTitle(db, table.id, request.device.held, title));
    return {};
  });

  app.delete('/my-games/:id', async (request) => {
    must(await deleteMyGame(room, request.device, parse(IdSchema, request.params).id));
    return {};
  });

  app.register(async (uploads) => uploadRoute(uploads, room));
}

/** The body is the file's own bytes, whatever it claims to be, because only the reader can tell its encoding. */
function uploadRoute(app: FastifyInstance, room: Room): void {
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, body, done) => done(null, body));
  app.setErrorHandler((error) => {
    throw refusalFor(error).code === 'too-large' ? new Refused(badFile([TOO_LARGE])) : error;
  });
  app.post<{ Body: Buffer | undefined }>(
    '/saves',
    { ...makesTable(room), bodyLimit: MAX_FILE_BYTES },
    async ({ device, query, body }) => {
      const { game, ...how } = parse(UploadSchema, query);
      const file = body ?? new Uint8Array();
      const reader = game === undefined ? gameOfFile(file) : gameNamed(game);
      return must(await loadFile(room, reader, file, { ...how, owner: device.current.id }));
    },
  );
}
