import type { FastifyInstance } from 'fastify';
import type { Device } from '../players/devices.ts';
import type { Room } from '../room.ts';
import { playerRoutes } from './player-routes.ts';
import { Refused } from './replies.ts';
import { rewardRoutes } from './reward-routes.ts';
import { tableRoutes } from './table-routes.ts';

declare module 'fastify' {
  interface FastifyRequest {
    /** Set on every request under `/api`. */
    device: Device;
  }
}

/** Everything under `/api`. `GET /api/me` gives a new device its cookie, and every other route needs one. */
export function api(app: FastifyInstance, room: Room): void {
  app.decorateRequest('device');
  app.addHook('onRequest', async (request, reply) => {
    reply.header('cache-control', 'no-store');
    // An image or a link on another site sends no origin, but the browser still says where it came from.
    if (/^(cross|same)-site$/.test(String(request.headers['sec-fetch-site']))) throw new Refused('bad-origin');

    const greeting = request.routeOptions.url === '/api/me';
    let known = await room.devices.recognise(request.headers.cookie);
    if (!known) {
      if (!greeting) throw new Refused('no-device');
      if (!(await room.throttle.allows('devicesPerAddress', request.ip))) throw new Refused('too-fast');
      known = await room.devices.register();
    }
    if (!(await room.throttle.allows('requests', known.device.id))) throw new Refused('too-fast');
    request.device = known.device;

    const { publicUrl } = room.settings;
    const secure = publicUrl?.protocol === 'https:' && publicUrl.host === request.headers.host;
    if (greeting) reply.header('set-cookie', room.devices.cookieFor(known.token, secure));
  });
  playerRoutes(app, room);
  tableRoutes(app, room);
  rewardRoutes(app, room);
}
