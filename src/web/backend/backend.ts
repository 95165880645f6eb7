// All that the screens know of where the room runs.
import type { Answer, RefusalCode } from '../../protocol/refusals.ts';
import type { AnswerOf, InputOf, RouteName } from '../../protocol/routes.ts';
import type { Command, Display, Preview, Sync, TableEvents } from '../../protocol/socket.ts';

export interface LinkListener {
  event(name: string, event: unknown[]): void;
  closed(reason: RefusalCode): void;
}

export interface Link {
  send(name: string, input: unknown): Answer<unknown>;
  close(): void;
}

export interface TableListener extends TableEvents {
  /** The link has ended, and will not come back. */
  closed(reason: RefusalCode): void;
}

/** One attempt to follow one table. It never reconnects, so nothing sent on it can arrive on a later link. */
export interface TableLink {
  watch(from: number, display?: Display): Answer<Sync>;
  command(command: Command): Answer<{ seq: number }>;
  /** Nobody waits for its answer: a lost preview is replaced by the next. */
  preview(preview: Preview): void;
  /** Requests that are still waiting are then answered with `unreachable`. */
  close(): void;
}

/**
 * Whether the browser is storing the games. If not, they last only until the page closes. It is `cleared` while they are
 * being stored again after the site's data was deleted, and `overtaken` once another copy of the room has been stored.
 */
export type StorageState = 'ok' | 'refused' | 'full' | 'cleared' | 'overtaken';

/** What only a room inside the browser has. */
export interface LocalStorageControls {
  /** The listener is called whenever the state changes from `ok` or back. */
  watchState(listener: (state: StorageState) => void): void;
  /** One file with all games, profiles and settings. */
  backUp(): Answer<Uint8Array<ArrayBuffer>>;
  /** Replaces everything with a backup, and reloads the other tabs. This one must reload too. A refused file changes nothing. */
  restore(file: Blob): Answer<null>;
}

/** No method throws. A room that cannot be reached gives the refusal `unreachable`. */
export interface Backend {
  request<Name extends RouteName>(name: Name, input: InputOf<Name>): Answer<AnswerOf<Name>>;
  openLink(table: string, listener: TableListener): TableLink;
  /** Present on a server: the address that downloads a table's save file under this name. */
  saveUrl?(table: string, fileName: string): string;
  /** Present when the room runs inside this browser, where no other device can reach it. */
  readonly local?: LocalStorageControls;
}
