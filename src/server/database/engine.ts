import type { StoreUnavailable } from '../../room/dependencies.ts';
import type { Queries } from '../../room/store/schema.ts';

/** What `Database` needs from SQLite or PostgreSQL. Queries fail with `StoreUnavailable` when no statement is at fault. */
export interface Engine {
  readonly read: Queries;
  /** Serializable. Only one runs at a time. */
  transaction<Value>(work: (db: Queries) => Promise<Value>): Promise<Value>;
  /** Whether a transaction failed only because it met another process's, and is right to try again. */
  isCollision(error: unknown): boolean;
  /** Whether a commit that failed in this way may have been stored all the same. */
  mayHaveCommitted(error: StoreUnavailable): boolean;
  close(): Promise<void>;
}
