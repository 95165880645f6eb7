import type { Server, Socket } from 'socket.io';
import { ok, type Result } from '../basics/result.ts';
import { type Refusal, refuse } from '../protocol/refusals.ts';
import { type ClientEvents, OrderSchema, type ServerEvents, type Sync, WatchSchema } from '../protocol/socket.ts';
import { check } from './check.ts';
import type { Envelope } from './cluster/peers.ts';
import type { Device } from './players/devices.ts';
import type { Room } from './room.ts';
import { WriteFailed } from './store/database.ts';
import type { Watcher } from './tables/attendance.ts';
import { admitToWatch } from './tables/door.ts';
import type { LiveTable } from './tables/live-table.ts';

/** What processes send each other. */
interface Links {
  peer(envelope: Envelope): void;
}
export type SocketServer = Server<ClientEvents, ServerEvents, Links, { device: Device }>;
type GuestSocket = Socket<ClientEvents, ServerEvents, Links, { device: Device }>;

/** Each device's open sockets. */
type Tabs = Map<string, Set<GuestSocket>>;

export function serveSockets(io: SocketServer, room: Room): void {
  const tabs: Tabs = new Map();

  io.use(async (socket, next) => {
    const code = await admit(room, socket, tabs).catch((error) => {
      room.report(error);
      return 'server-error';
    });
    next(code ? new Error(code) : undefined);
  });

  io.on('connection', (socket) => {
    const { id } = socket.data.device;
    const visit = new Visit(room, socket);
    socket.on('watch', (message, reply) => visit.answer(reply, () => visit.watch(message)));
    socket.on('command', (message, reply) => visit.answer(reply, () => visit.command(message)));
    socket.on('disconnect', () => {
      visit.leave();
      tabs.get(id)?.delete(socket);
      if (tabs.get(id)?.size === 0) tabs.delete(id);
    });
  });
}

async function admit(room: Room, socket: GuestSocket, tabs: Tabs): Promise<Refusal['code'] | null> {
  const device = (await room.devices.recognise(socket.request.headers.cookie))?.device;
  if (!device) return 'no-device';
  if (!(await room.throttle.allows('requests', device.id))) return 'too-fast';
  // Counted in the same breath as it is checked, or a burst of sockets would all pass before any was counted.
  const open = [...(tabs.get(device.id) ?? [])].filter(({ conn }) => conn.readyState === 'open');
  if (open.length >= room.settings.limits.tabsPerDevice) return 'too-many-tabs';
  tabs.set(device.id, new Set([...open, socket]));
  socket.data.device = device;
  return null;
}

/** One socket, which watches one table at a time. */
class Visit implements Watcher {
  device: Device;
  readonly #room: Room;
  readonly #socket: GuestSocket;
  #watching: LiveTable | null = null;
  #forgottenSeen = 0;

  constructor(room: Room, socket: GuestSocket) {
    this.device = socket.data.device;
    this.#room = room;
    this.#socket = socket;
  }

  async answer(reply: unknown, handle: () => Promise<Result<unknown, Refusal>>): Promise<void> {
    // The types promise a callback, but a client sends what it likes.
    if (typeof reply !== 'function') return;
    try {
      reply((await this.#room.throttle.allows('requests', this.device.id)) ? await handle() : refuse('too-fast'));
    } catch (error) {
      this.#room.report(error);
      reply(refuse(error instanceof WriteFailed ? 'write-failed' : 'server-error'));
    }
  }

  async watch(message: unknown): Promise<Result<Sync, Refusal>> {
    const request = check(WatchSchema, message);
    if (!request.ok) return request;
    const { table: id, from } = request.value;
    await this.#reloadDevice();
    const admitted = await admitToWatch(this.#room, this.device, id);
    if (!admitted.ok) return admitted;
    const table = await this.#room.tables.open(id);
    if (!table || this.#socket.disconnected) return refuse('no-table');

    if (table !== this.#watching) this.leave();
    this.#watching = table;
    void this.#socket.join(id);
    return ok(await table.admit(this, from));
  }

  async command(message: unknown): Promise<Result<{ seq: number }, Refusal>> {
    const order = check(OrderSchema, message);
    if (!order.ok) return order;
    const { table: id, command } = order.value;
    const table = this.#watching;
    if (table?.table.id !== id) return refuse('no-table');

    const { throttle, profiles, cluster } = this.#room;
    const rate = command.type === 'say' ? 'chatLines' : 'tableChanges';
    if (command.type !== 'act' && !(await throttle.allows(rate, this.device.id))) return refuse('too-fast');
    if (command.type === 'restart' && !(await throttle.allows('tablesPerDevice', this.device.id))) {
      return refuse('too-many-tables');
    }
    // Nearly every command is a move, so that is first tried without asking the database who the device is.
    if (command.type === 'act' && !cluster && this.#forgottenSeen === profiles.forgotten) {
      const result = await table.command(this.device, command);
      if (result.ok || result.error.code !== 'not-your-turn') return result;
    }
    await this.#reloadDevice();
    return table.command(this.device, command);
  }

  /** It may have taken up or given up a profile since the socket opened. */
  async #reloadDevice(): Promise<void> {
    const { forgotten } = this.#room.profiles;
    this.device = await this.#room.devices.load(this.device.id);
    this.#forgottenSeen = forgotten;
  }

  dismiss(reason: Refusal): void {
    if (this.#watching) this.#socket.emit('trouble', this.#watching.table.id, reason);
    this.leave();
  }

  leave(): void {
    const table = this.#watching;
    if (!table) return;
    this.#watching = null;
    void this.#socket.leave(table.table.id);
    table.release(this);
  }
}
