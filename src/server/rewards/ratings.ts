import { rate, rating } from 'openskill';
import type { Level } from '../../games/game.ts';
import type { Skill } from '../store/results.ts';

export const NEWCOMER: Skill = rating();

/** Never updated, so they anchor the scale. The gaps are those that their duels in the arena would leave unchanged. */
export const BOT_SKILLS: Readonly<Record<Level, Skill>> = {
  rookie: { mu: 20, sigma: 1 },
  pilot: { mu: 26.4, sigma: 1 },
  ace: { mu: 31.3, sigma: 1 },
};

/** The mean, not the usual cautious estimate, under which a newcomer's rating can rise on a loss. */
export function shownRating({ mu }: Skill): number {
  return Math.round(1000 + 40 * (mu - NEWCOMER.mu));
}

/** Everyone's skill after a game. Equal places are ties. */
export function skillsAfter(skills: readonly Skill[], places: readonly number[]): Skill[] {
  return rate(
    skills.map((skill) => [skill]),
    { rank: [...places] },
  ).flat();
}
