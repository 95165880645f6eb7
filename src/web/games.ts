import type { TableRecord } from '../protocol/table.ts';
import type { GameView } from './game-view.ts';

const LOADERS: Readonly<Record<string, () => Promise<GameView>>> = {
  aeroplane: async () => (await import('./aeroplane/view.ts')).aeroplaneView as GameView,
};

const loading = new Map<string, Promise<GameView | null>>();

/** A game's view is fetched when first needed. The promise is the same each time, so components can `use` it. */
export function loadView(game: string): Promise<GameView | null> {
  const view = loading.get(game) ?? (Object.hasOwn(LOADERS, game) ? LOADERS[game]?.() : null) ?? Promise.resolve(null);
  loading.set(game, view);
  return view;
}

export function viewOf(records: readonly TableRecord[]): Promise<GameView | null> {
  return loadView(records[0]?.type === 'create' ? records[0].charter.game : '');
}
