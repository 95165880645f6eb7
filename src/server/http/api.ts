// HTTP as a transport: each route of `protocol/routes.ts` under `/api` is one call.
import type { IncomingMessage } from 'node:http';
import type { FastifyError, FastifyInstance, FastifyRequest } from 'fastify';
import { TOO_LARGE } from '../../games/files/decode.ts';
import { MAX_FILE_BYTES } from '../../games/files/limits.ts';
import type { Answer } from '../../protocol/refusals.ts';
import { ROUTES, type RouteName } from '../../protocol/routes.ts';
import { must, Refused } from '../../room/requests.ts';
import type { Room } from '../../room/room.ts';
import type { Visitor } from '../../room/session.ts';
import type { Device } from '../../room/store/players.ts';
import { badFile } from '../../room/tables/table-requests.ts';
import { type DeviceCookie, makeToken } from '../cookies.ts';
import { isForeignBrowserRequest } from '../guards.ts';
import type { Settings } from '../settings.ts';

declare module 'fastify' {
  interface FastifyRequest {
    /** Set on every request under `/api`. */
    device: Device;
    /** Set once the room has accepted the call, before its body is read. */
    finish(input: unknown): Answer<unknown>;
  }
}

export interface TransportNeeds {
  readonly room: Room;
  readonly settings: Settings;
  readonly cookie: DeviceCookie;
  addressOf(request: IncomingMessage): string;
  visitorOf(request: IncomingMessage, device: Device): Visitor;
  report(error: unknown): undefined;
}

export function serveApi(app: FastifyInstance, needs: TransportNeeds): void {
  identifyDevices(app, needs);
  for (const name of Object.keys(ROUTES) as RouteName[]) {
    if (name !== 'loadSave') serveRoute(app, needs, name, (request) => inputOf(name, request));
  }
  app.register(async (uploads) => serveUpload(uploads, needs));
}

/** `GET /api/me` gives a new device its cookie, and every other route needs one. */
function identifyDevices(app: FastifyInstance, { room, settings, cookie, addressOf }: TransportNeeds): void {
  app.decorateRequest('device');
  app.decorateRequest('finish');
  app.addHook('onRequest', async (request, reply) => {
    reply.header('cache-control', 'no-store');
    if (isForeignBrowserRequest(settings, request.headers)) throw new Refused('bad-origin');
    const givesCookie = request.routeOptions.url?.endsWith('/api/me');
    let token = cookie.tokenIn(request.headers.cookie);
    let device = await room.devices.find(token);
    if (!device) {
      const code = givesCookie
        ? room.rates.count('devicesPerAddress', { address: addressOf(request.raw) })
        : 'no-device';
      if (code) throw new Refused(code);
      token = makeToken();
      device = await room.devices.register(token);
    }
    request.device = device;

    const { publicUrl } = settings;
    const secure = publicUrl?.protocol === 'https:' && publicUrl.host === request.headers.host;
    if (givesCookie) reply.header('set-cookie', cookie.header(token, secure));
  });
}

/** A route whose fields are all in its path ignores the query and the body. */
function inputOf(name: RouteName, { method, params, query, body }: FastifyRequest): unknown {
  const takesMore = Object.keys(ROUTES[name].input.entries).length > Object.keys(params as object).length;
  const fields = method === 'GET' || method === 'HEAD' ? query : body;
  return { ...(takesMore && (fields as object)), ...(params as object) };
}

function serveRoute(
  app: FastifyInstance,
  { room, visitorOf }: TransportNeeds,
  name: RouteName,
  readInput: (request: FastifyRequest) => unknown,
): void {
  const { http } = ROUTES[name];
  if (!http) return;
  app.route({
    method: http.method,
    url: http.path,
    bodyLimit: name === 'loadSave' ? MAX_FILE_BYTES : undefined,
    async onRequest(request) {
      request.finish = must(await room.begin(visitorOf(request.raw, request.device), name));
    },
    async handler(request, reply) {
      const answer = must(await request.finish(readInput(request)));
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
function serveUpload(app: FastifyInstance, needs: TransportNeeds): void {
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, body, done) => done(null, body));
  app.setErrorHandler((error: FastifyError) => {
    throw error.statusCode === 413 ? badFile([TOO_LARGE]) : error;
  });
  serveRoute(app, needs, 'loadSave', ({ query, body }) => ({ ...(query as object), file: body ?? new Uint8Array() }));
}
