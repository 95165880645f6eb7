// The thread of one connection to SQLite. It answers lists of statements in order, and closes the file on `null`.
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { SqliteSession, type SqlRequest } from './sqlite-session.ts';

const port = parentPort as MessagePort;
const session = new SqliteSession(workerData);

port.on('message', (requests: SqlRequest[] | null) => {
  if (requests) return port.postMessage(requests.map((request) => session.answer(request)));
  session.close();
  port.close();
});
