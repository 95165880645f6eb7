// The groups of shipped puzzles that have an address, and how a puzzle is asked.
import { t } from 'i18next';
import { DIFFICULTIES, type Puzzle, stateOfPuzzle } from '../../../../games/aeroplane/coach/puzzle.ts';
import { THEMES } from '../../../../games/aeroplane/coach/reasons.ts';
import { dailyPuzzle, easiestFirst, PUZZLES } from '../../../../games/aeroplane/coach/shipped-puzzles.ts';
import type { QuizItem } from '../../../stage/coach/quiz.tsx';
import { type ProfileList, useProfileList } from '../../../ui/profile-lists.ts';

export interface PuzzleSet {
  /** The last part of its address. */
  readonly name: string;
  readonly puzzles: readonly Puzzle[];
  title(): string;
}

export const BY_DIFFICULTY = DIFFICULTIES.map(
  (name): PuzzleSet => ({
    name,
    puzzles: easiestFirst(PUZZLES.filter(({ difficulty }) => difficulty === name)),
    title: () => t(`puzzles.difficulty.${name}`),
  }),
);

export const BY_THEME = THEMES.map(
  (name): PuzzleSet => ({
    name,
    puzzles: easiestFirst(PUZZLES.filter(({ theme }) => theme === name)),
    title: () => t(`themes.${name}`),
  }),
).filter(({ puzzles }) => puzzles.length > 0);

export function dailySet(): PuzzleSet {
  const today = new Date();
  const puzzles = [dailyPuzzle(today.getFullYear(), today.getMonth(), today.getDate())];
  return { name: 'daily', puzzles, title: () => t('puzzles.daily') };
}

/** The tag names rules other than the default. The theme is not told, because it would give the answer away. */
export function questionOf(puzzle: Puzzle): QuizItem {
  const { id, best, tempting, preset } = puzzle;
  const tag = preset === 'two-dice' ? undefined : t('puzzles.rules', { name: t(`aeroplane.preset.${preset}`) });
  return { id, state: stateOfPuzzle(puzzle), best, good: [best], tempting, tag };
}

export function useSolvedPuzzles(): ProfileList {
  return useProfileList('aeroplane-puzzles');
}
