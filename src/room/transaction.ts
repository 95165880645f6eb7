import type { Announcement, Dependencies, Services } from './dependencies.ts';
import type { Queries } from './store/schema.ts';

/** A transaction, with what it needs to make records. Its announcements are made once it is stored. */
export interface Transaction extends Pick<Dependencies, 'clock' | 'random' | 'ids' | 'report'> {
  readonly db: Queries;
  readonly announcements: Announcement[];
}

export async function transact<Value>(
  { store, clock, random, ids, report, announce }: Services,
  work: (transaction: Transaction) => Promise<Value>,
  kind?: 'independent',
): Promise<Value> {
  let announcements: Announcement[] = [];
  const value = await store.write((db) => {
    // The work may be run more than once.
    announcements = [];
    return work({ db, clock, random, ids, report, announcements });
  }, kind);
  // Not awaited, because a log that hears one may be waiting for this very write.
  for (const announcement of announcements) void announce(announcement);
  return value;
}
