// Serves the routes of `protocol/routes.ts` under `/api`: identifies the device, applies the rate limits, asks the room.
import type { IncomingMessage } from 'node:http';
import type { FastifyError, FastifyInstance, FastifyRequest } from 'fastify';
import { TOO_LARGE } from '../../games/files/decode.ts';
import { MAX_FILE_BYTES } from '../../games/files/limits.ts';
import { ROUTES, type Route, type RouteName } from '../../protocol/routes.ts';
import type { Device } from '../../room/players/device.ts';
import { must, Refused } from '../../room/requests.ts';
import type { Room } from '../../room/room.ts';
import { badFile } from '../../room/tables/table-requests.ts';
import { type DeviceCookie, makeToken } from '../cookies.ts';
import { isForeignBrowserRequest, isFromHost } from '../guards.ts';
import type { Settings } from '../settings.ts';
import type { Throttle } from '../throttle.ts';

declare module 'fastify' {
  interface FastifyRequest {
    /** Set on every request under `/api`. */
    device: Device;
  }
}

interface Needs {
  readonly room: Pick<Room, 'devices' | 'request'>;
  readonly settings: Settings;
  readonly throttle: Throttle;
  readonly cookie: DeviceCookie;
  addresses(): string[];
  addressOf(request: IncomingMessage): string;
}

const CREATES_TABLE: readonly RouteName[] = ['setUpTable', 'loadSave', 'fork', 'createParty'];
const TRIES_CODE: readonly RouteName[] = ['join', 'reclaim'];

export function serveApi(app: FastifyInstance, needs: Needs): void {
  identifyDevices(app, needs);
  for (const name of Object.keys(ROUTES) as RouteName[]) {
    if (name !== 'loadSave') serveRoute(app, needs, name, (request) => inputOf(ROUTES[name], request));
  }
  app.register(async (uploads) => serveUpload(uploads, needs));
}

/** `GET /api/me` gives a new device its cookie, and every other route needs one. */
function identifyDevices(app: FastifyInstance, { room, settings, throttle, cookie, addressOf }: Needs): void {
  app.decorateRequest('device');
  app.addHook('onRequest', async (request, reply) => {
    reply.header('cache-control', 'no-store');
    if (isForeignBrowserRequest(settings, request.headers)) throw new Refused('bad-origin');
    const givesCookie = request.routeOptions.url?.endsWith(`/api${ROUTES.me.path}`);
    let token = cookie.tokenIn(request.headers.cookie);
    let device = await room.devices.find(token);
    if (!device) {
      if (!givesCookie) throw new Refused('no-device');
      if (!(await throttle.allows('devicesPerAddress', addressOf(request.raw)))) throw new Refused('too-fast');
      token = makeToken();
      device = await room.devices.register(token);
    }
    if (!(await throttle.allows('requests', device.id))) throw new Refused('too-fast');
    request.device = device;

    const { publicUrl } = settings;
    const secure = publicUrl?.protocol === 'https:' && publicUrl.host === request.headers.host;
    if (givesCookie) reply.header('set-cookie', cookie.header(token, secure));
  });
}

/** A route whose fields are all in its path ignores the query and the body. */
function inputOf({ method, input }: (typeof ROUTES)[RouteName], { params, query, body }: FastifyRequest): unknown {
  const takesMore = Object.keys(input.entries).length > Object.keys(params as object).length;
  const fields = method === 'GET' ? query : body;
  return { ...(takesMore && (fields as object)), ...(params as object) };
}

function serveRoute(
  app: FastifyInstance,
  { room, settings, throttle, addresses, addressOf }: Needs,
  name: RouteName,
  readInput: (request: FastifyRequest) => unknown,
): void {
  const { method, path }: Route = ROUTES[name];
  app.route({
    method,
    url: path,
    bodyLimit: name === 'loadSave' ? MAX_FILE_BYTES : undefined,
    // Attempts are counted before the body is read, because refusing a file is as much work as loading it.
    async preParsing({ device }) {
      if (name === 'partyCommand' && !(await throttle.allows('tableChanges', device.id))) throw new Refused('too-fast');
      if (!CREATES_TABLE.includes(name)) return;
      if (!(await throttle.allows('tablesPerDevice', device.id))) throw new Refused('too-many-tables');
    },
    async handler(request, reply) {
      const { device, raw } = request;
      const caller = { device, isHost: isFromHost(settings, raw), addresses };
      const ask = (): ReturnType<Room['request']> => room.request(caller, name, readInput(request));
      const answer = must(await (TRIES_CODE.includes(name) ? throttle.guess(device.id, addressOf(raw), ask) : ask()));
      const { download } = request.query as { download?: unknown };
      if (name === 'exportSave' && typeof download === 'string')
        reply.header('content-disposition', attachment(download));
      return reply.type('application/json; charset=utf-8').send(answer);
    },
  });
}

/** The header that makes a browser download a save. The name always ends in `.json`, whatever the address asks for. */
function attachment(fileName: string): string {
  const stem = fileName.replace(/\.json$/, '').replace(/[\\/:*?"<>|\p{Cc}\p{Cs}]/gu, '-') || 'layover';
  const plain = stem.replace(/[^\w .-]/gu, '_');
  const encoded = encodeURIComponent(stem).replace(/['()]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
  return `attachment; filename="${plain}.json"; filename*=UTF-8''${encoded}.json`;
}

/** The body is taken as bytes, whatever its content type says, so that the save reader can refuse a wrong encoding. */
function serveUpload(app: FastifyInstance, needs: Needs): void {
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, body, done) => done(null, body));
  app.setErrorHandler((error: FastifyError) => {
    throw error.statusCode === 413 ? badFile([TOO_LARGE]) : error;
  });
  serveRoute(app, needs, 'loadSave', ({ query, body }) => ({ ...(query as object), file: body ?? new Uint8Array() }));
}
