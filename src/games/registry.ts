import { aeroplane } from './aeroplane/game.ts';
import type { Game } from './game.ts';

export const GAMES: readonly Game[] = [aeroplane];

export function findGame(id: string): Game | undefined {
  return GAMES.find((game) => game.id === id);
}
