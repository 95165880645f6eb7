// A client that calls the room itself, with no server. It takes the same paths and messages as one over the network.
import { EventEmitter } from 'node:events';
import { unwrap } from '../../src/basics/result.ts';
import { REFUSALS } from '../../src/protocol/refusals.ts';
import { ROUTES } from '../../src/protocol/routes.ts';
import { Client } from './client.ts';

const copy = (value) => JSON.parse(JSON.stringify(value));
let count = 0;

/** The route that a method and an address lead to, and its input. */
function requestFor(method, address, body) {
  const { pathname, searchParams } = new URL(address, 'http://room');
  for (const [name, { http: route }] of Object.entries(ROUTES)) {
    if (!route) continue;
    const match = new RegExp(`^/api${route.path.replace(/:(\w+)/g, '(?<$1>[^/]+)')}$`).exec(pathname);
    if (!match || route.method !== method) continue;
    const fields = name === 'loadSave' ? { file: new TextEncoder().encode(body) } : body;
    return [name, { ...Object.fromEntries(searchParams), ...fields, ...match.groups }];
  }
  throw new Error(`No route for ${method} ${address}`);
}

/** `cookie` is the device's token. `listeners` is where the room sends each connection's events. */
export class DirectClient extends Client {
  constructor(room, listeners) {
    super();
    this.room = room;
    this.listeners = listeners;
  }

  async http(method, address, body) {
    this.cookie ||= `token-${count++}`;
    const device = (await this.room.devices.find(this.cookie)) ?? (await this.room.devices.register(this.cookie));
    const caller = { device, isHost: true, address: '127.0.0.1' };
    const [name, input] = requestFor(method, address, body);
    const begun = await this.room.begin(caller, name);
    const { ok, value, error } = begun.ok ? await begun.value(input) : begun;
    const text = typeof value === 'string' ? value : JSON.stringify(ok ? value : { error });
    const status = ok ? 200 : REFUSALS[error.code].status;
    return { status, text, json: JSON.parse(text), code: error?.code, headers: { 'set-cookie': [this.cookie] } };
  }

  async connect() {
    const id = `connection-${count++}`;
    const device = await this.room.devices.find(this.cookie);
    const session = unwrap(this.room.connect({ connection: id, device, isHost: true, address: '127.0.0.1' }));
    const socket = Object.assign(new EventEmitter(), {
      emitWithAck: async (name, message) => copy(await session.call(name, message)),
      close: () => session.close(),
    });
    this.listeners.set(id, (name, event) => socket.emit(name, ...copy(event)));
    this.sockets.push(socket);
    return socket;
  }
}
