const Z_95 = 1.959964;

/** Wilson's 95% interval for a rate. Unlike the normal approximation, it stays in 0 to 1 and has width at 0 wins. */
export function intervalOf(wins: number, games: number): [low: number, high: number] {
  const squared = Z_95 ** 2;
  const centre = (wins + squared / 2) / (games + squared);
  const halfWidth = (Z_95 * Math.sqrt((wins * (games - wins)) / games + squared / 4)) / (games + squared);
  return [Math.max(0, centre - halfWidth), Math.min(1, centre + halfWidth)];
}
