import { reasonOf } from '../../basics/system-errors.ts';
import { StoreDamaged } from '../../room/dependencies.ts';
import { checkAndBackUp } from '../../server/database/backup.ts';
import type { Database } from '../../server/database/database.ts';
import { complain } from '../terminal.ts';
import type { Messages } from './welcome.ts';

/** So that it does not compete with the first page. */
const FIRST_AFTER_MS = 2000;
const HOUR_MS = 3_600_000;

/**
 * Checks and backs up an SQLite room soon after the start, and again on each new day. A laptop sleeps, so the date is looked at every hour.
 * Returns the function that stops it.
 */
export function startDailyUpkeep(folder: string, database: Database, messages: Messages): () => Promise<void> {
  let doneOn = '';
  let running = Promise.resolve();
  const stopping = new AbortController();
  const runIfDue = async (): Promise<void> => {
    const today = localDayOf(new Date());
    // Damage that the room has met may be of a kind that the check cannot see.
    if (doneOn === today || database.isDamaged) return;
    try {
      await checkAndBackUp(folder, today, stopping.signal);
      doneOn = today;
    } catch (error) {
      if (stopping.signal.aborted) return;
      database.isDamaged ||= error instanceof StoreDamaged;
      complain(error instanceof StoreDamaged ? messages.damaged(error.message) : messages.noBackup(reasonOf(error)));
    }
  };
  const enqueue = (): void => {
    running = running.then(runIfDue);
  };
  const timers = [setTimeout(enqueue, FIRST_AFTER_MS), setInterval(enqueue, HOUR_MS)];
  return () => {
    for (const timer of timers) clearTimeout(timer);
    stopping.abort();
    return running;
  };
}

function localDayOf(date: Date): string {
  const parts = [date.getFullYear(), date.getMonth() + 1, date.getDate()];
  return parts.map((part) => String(part).padStart(2, '0')).join('-');
}
