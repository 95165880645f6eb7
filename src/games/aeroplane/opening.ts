import { COLOURS, type Colour, PLANES_EACH, SEATS } from './board.ts';
import { diceCount, type Rules } from './options.ts';
import type { Opening, Place } from './position.ts';

/** A new game. In a quick game each player flies fewer than four `planes`, and the others start done. */
export function freshOpening(
  rules: Rules,
  colours: readonly Colour[] = COLOURS,
  turn: Colour = colours[0] as Colour,
  planes: number = PLANES_EACH,
): Opening {
  const places = SEATS.map((index): Place => (index < planes ? 'hangar' : 'done'));
  return {
    rules,
    planes: Object.fromEntries(colours.map((colour) => [colour, places])),
    stacks: {},
    turn,
    ranking: [],
    dice: Array.from({ length: diceCount(rules) }, () => 6),
  };
}
