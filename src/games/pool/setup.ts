import * as v from 'valibot';
import { VARIANTS } from './balls.ts';
import { MAX_RACE } from './match.ts';

export const RulesSchema = v.strictObject({
  game: v.optional(v.picklist(VARIANTS), 'eight-ball'),
  /** Every shot but the break names its ball and pocket. Otherwise only the 8 in 8-ball is called. */
  callShots: v.optional(v.boolean(), false),
  /** A match: the first team to win so many racks wins. Without it, the game is one rack. */
  raceTo: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MAX_RACE))),
  /** In a match, a rack's winner breaks the next. Otherwise the teams take turns to break. */
  winnerBreaks: v.optional(v.boolean()),
  /** Two against two. Partners take turns, shot by shot. */
  doubles: v.optional(v.boolean()),
});
export type Rules = Readonly<v.InferOutput<typeof RulesSchema>>;

export const SetupSchema = v.strictObject({
  ...RulesSchema.entries,
  /** The team that breaks. Chance decides unless it is given. */
  breaker: v.optional(v.picklist([0, 1])),
});

export type Setup = v.InferOutput<typeof SetupSchema>;
