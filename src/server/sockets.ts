import type { Server, Socket } from 'socket.io';
import { ok, type Result } from '../basics/result.ts';
import { type Refusal, refuse } from '../protocol/refusals.ts';
import { type ClientEvents, OrderSchema, type ServerEvents, type Sync, WatchSchema } from '../protocol/socket.ts';
import { check } from './check.ts';
import type { Device } from './players/devices.ts';
import type { Room } from './room.ts';
import { WriteFailed } from './store/database.ts';
import type { Watcher } from './tables/attendance.ts';
import { admitToWatch } from './tables/door.ts';
import type { LiveTable } from './tables/live-table.ts';

type Links = Record<never, never>;
export type SocketServer = Server<ClientEvents, ServerEvents, Links, { device: Device }>;
type GuestSocket = Socket<ClientEvents, ServerEvents, Links, { device: Device }>;

export function serveSockets(io: SocketServer, room: Room): void {
  const tabs = new Map<string, number>();

  io.use((socket, next) => {
    identify(room, socket, tabs).then(
      (code) => next(code ? new Error(code) : undefined),
      (error) => {
        room.report(error);
        next(new Error('server-error'));
      },
    );
  });

  io.on('connection', (socket) => {
    const { id } = socket.data.device;
    const visit = new Visit(room, socket);
    tabs.set(id, (tabs.get(id) ?? 0) + 1);
    socket.on('watch', (message, reply) => visit.answer(reply, () => visit.watch(message)));
    socket.on('command', (message, reply) => visit.answer(reply, () => visit.command(message)));
    socket.on('disconnect', () => {
      visit.leave();
      const left = (tabs.get(id) ?? 1) - 1;
      if (left > 0) tabs.set(id, left);
      else tabs.delete(id);
    });
  });
}

async function identify(room: Room, socket: GuestSocket, tabs: Map<string, number>): Promise<Refusal['code'] | null> {
  const known = await room.devices.recognise(socket.request.headers.cookie);
  if (!known) return 'no-device';
  socket.data.device = known.device;
  if (!(await room.throttle.allows('requests', known.device.id))) return 'too-fast';
  return (tabs.get(known.device.id) ?? 0) < room.settings.limits.tabsPerDevice ? null : 'too-many-tabs';
}

/** One socket, which watches one table at a time. */
class Visit implements Watcher {
  device: Device;
  readonly #room: Room;
  readonly #socket: GuestSocket;
  #watching: LiveTable | null = null;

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
    this.device = await this.#room.devices.load(this.device.id);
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

    const { throttle, devices } = this.#room;
    if (command.type === 'say' && !(await throttle.allows('chatLines', this.device.id))) return refuse('too-fast');
    if (command.type === 'restart' && !(await throttle.allows('tablesPerDevice', this.device.id))) {
      return refuse('too-many-tables');
    }
    // These two carry a name, which may have been chosen since the socket opened.
    if (command.type === 'sit' || command.type === 'say') this.device = await devices.load(this.device.id);
    return table.command(this.device, command);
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
