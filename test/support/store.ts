import { insertLog } from '../../src/room/store/logs.ts';

export const insertTable = (db, id, code) => insertLog(db, { id, kind: 'game', code, created_at: 0, started: 0 });
