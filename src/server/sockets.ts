// Socket.IO as a transport: each message is the call of its name, and its acknowledgement is the answer.
import type { Server, Socket } from 'socket.io';
import type { RefusalCode } from '../protocol/refusals.ts';
import type { RouteName } from '../protocol/routes.ts';
import { refusalFor } from '../room/requests.ts';
import type { TransportNeeds } from './http/api.ts';

export function serveSockets(io: Server, { room, cookie, visitorOf, report }: TransportNeeds): void {
  async function connect(socket: Socket): Promise<RefusalCode | null> {
    const device = await room.devices.find(cookie.tokenIn(socket.request.headers.cookie));
    if (!device) return 'no-device';
    // Socket.IO says nothing more of a socket that closes before it is accepted.
    if (socket.conn.readyState !== 'open') return 'unreachable';
    const connected = room.connect({ ...visitorOf(socket.request, device), connection: socket.id });
    if (!connected.ok) return connected.error.code;

    const session = connected.value;
    socket.on('disconnect', session.close).conn.once('close', session.close);
    socket.onAny(async (name: RouteName, input: unknown, reply: unknown) => {
      if (typeof reply === 'function') reply(await session.call(name, input));
    });
    return null;
  }

  io.use(async (socket, next) => {
    const code = await connect(socket).catch((error) => refusalFor(error, report).code);
    next(code ? new Error(code) : undefined);
  });
}
