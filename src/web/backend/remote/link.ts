import { io, type Socket } from 'socket.io-client';
import { type Answer, REFUSALS, type RefusalCode, refuse } from '../../../protocol/refusals.ts';
import type { ClientEvents, TableEvents } from '../../../protocol/socket.ts';
import type { TableLink, TableListener } from '../backend.ts';
import { BASE_PATH } from '../base-path.ts';

/** For the first `watch`, this includes opening the socket. */
const REPLY_TIMEOUT_MS = 8000;

export function openLink(table: string, listener: TableListener): TableLink {
  const socket: Socket<TableEvents, ClientEvents> = io({
    path: `${BASE_PATH}socket.io/`,
    transports: ['websocket'],
    forceNew: true,
    reconnection: false,
  });
  socket.on('record', listener.record).on('presence', listener.presence).on('trouble', listener.trouble);
  socket.on('preview', listener.preview);
  socket.on('disconnect', () => listener.closed('unreachable'));
  // When the server refuses a socket, the error's message is the refusal's code.
  socket.on('connect_error', ({ message }) =>
    listener.closed(message in REFUSALS ? (message as RefusalCode) : 'unreachable'),
  );

  // Socket.IO does not reject a message that it had yet to send when the socket closes, so `closed` ends that wait.
  let markClosed = (): void => {};
  const closed = new Promise<null>((resolve) => {
    markClosed = () => resolve(null);
  });
  const orUnreachable = async <Value>(reply: Answer<Value>): Answer<Value> =>
    (await Promise.race([reply.catch(() => null), closed])) ?? refuse('unreachable');

  return {
    watch: (from, display) =>
      orUnreachable(socket.timeout(REPLY_TIMEOUT_MS).emitWithAck('watch', { table, from, display })),
    command: (command) => orUnreachable(socket.timeout(REPLY_TIMEOUT_MS).emitWithAck('command', { table, command })),
    preview: (preview) => void socket.emit('preview', { table, ...preview }, () => {}),
    close() {
      markClosed();
      socket.disconnect();
    },
  };
}
