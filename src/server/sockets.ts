// Connects each Socket.IO socket to a session of the room.
import type { Server, Socket } from 'socket.io';
import { type Answer, type RefusalCode, refuse } from '../protocol/refusals.ts';
import type { ClientEvents, Command, TableEvents } from '../protocol/socket.ts';
import type { Store } from '../room/dependencies.ts';
import type { Envelope } from '../room/peers.ts';
import { isAdmitted, readRoomCode } from '../room/players/admission.ts';
import type { Device } from '../room/players/device.ts';
import { refusalFor } from '../room/requests.ts';
import type { Room } from '../room/room.ts';
import type { DeviceCookie } from './cookies.ts';
import { isFromHost } from './guards.ts';
import type { Settings } from './settings.ts';
import type { Throttle } from './throttle.ts';

/** What processes send each other. */
interface PeerEvents {
  peer(envelope: Envelope): void;
}

export type SocketServer = Server<ClientEvents, TableEvents, PeerEvents, { device: Device }>;
type DeviceSocket = Socket<ClientEvents, TableEvents, PeerEvents, { device: Device }>;

interface Needs {
  readonly room: Pick<Room, 'devices' | 'connect'>;
  readonly throttle: Throttle;
  readonly cookie: DeviceCookie;
  readonly database: Pick<Store, 'read'>;
  readonly settings: Settings;
  report(error: unknown): undefined;
}

/** How soon the sockets of a device that was put out are closed. A command or another process may have done it. */
const ADMISSION_CHECK_MS = 1000;

/** Returns the function that stops checking who is let in. */
export function serveSockets(
  io: SocketServer,
  { room, database, settings, throttle, cookie, report }: Needs,
): () => void {
  /** Each device's open sockets. */
  const tabs = new Map<string, Set<DeviceSocket>>();

  const mayStay = (socket: DeviceSocket, device: Device): boolean =>
    isAdmitted(settings, { device, isHost: isFromHost(settings, socket.request) });

  // Putting a device out changes the room's code, so that is the one value to watch.
  let checkedCode = '';
  async function closePutOutDevices(): Promise<void> {
    const { code } = await readRoomCode(database.read);
    if (code === checkedCode) return;
    for (const [id, sockets] of [...tabs]) {
      const device = await room.devices.load(id);
      for (const socket of [...sockets]) if (!mayStay(socket, device)) socket.conn.close();
    }
    checkedCode = code;
  }
  // A database that does not answer is reported by whatever else uses it.
  const interval = setInterval(() => tabs.size > 0 && closePutOutDevices().catch(() => {}), ADMISSION_CHECK_MS);

  async function accept(socket: DeviceSocket): Promise<RefusalCode | null> {
    const device = await room.devices.find(cookie.tokenIn(socket.request.headers.cookie));
    if (!device) return 'no-device';
    if (!mayStay(socket, device)) return 'not-admitted';
    if (!(await throttle.allows('requests', device.id))) return 'too-fast';
    // No `await` may come between checking and counting, or a burst of sockets would all pass the check.
    const open = [...(tabs.get(device.id) ?? [])].filter(({ conn }) => conn.readyState === 'open');
    if (open.length >= settings.limits.tabsPerDevice) return 'too-many-tabs';
    tabs.set(device.id, new Set([...open, socket]));
    socket.data.device = device;
    return null;
  }

  async function limit(device: string, { type }: Command): Promise<RefusalCode | null> {
    if (type === 'act') return null;
    if (!(await throttle.allows(type === 'say' ? 'chatLines' : 'tableChanges', device))) return 'too-fast';
    return type === 'restart' && !(await throttle.allows('tablesPerDevice', device)) ? 'too-many-tables' : null;
  }

  async function answer(
    rate: 'requests' | 'previews',
    device: string,
    reply: unknown,
    handle: () => Answer<unknown>,
  ): Promise<void> {
    // The types say that there is a callback, but a client can send anything.
    if (typeof reply !== 'function') return;
    reply((await throttle.allows(rate, device)) ? await handle() : refuse('too-fast'));
  }

  io.use(async (socket, next) => {
    const code = await accept(socket).catch((error) => refusalFor(error, report).code);
    next(code ? new Error(code) : undefined);
  });

  io.on('connection', (socket) => {
    const { device } = socket.data;
    const session = room.connect({ id: socket.id, device, limit: (command) => limit(device.id, command) });
    socket.on('watch', (message, reply) => answer('requests', device.id, reply, () => session.watch(message)));
    socket.on('command', (message, reply) => answer('requests', device.id, reply, () => session.command(message)));
    socket.on('preview', (message, reply) => answer('previews', device.id, reply, () => session.preview(message)));
    socket.on('disconnect', () => {
      session.close();
      tabs.get(device.id)?.delete(socket);
      if (tabs.get(device.id)?.size === 0) tabs.delete(device.id);
    });
  });
  return () => clearInterval(interval);
}
