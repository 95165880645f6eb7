import * as v from 'valibot';
import { VARIANTS } from './balls.ts';

export const RulesSchema = v.strictObject({
  game: v.optional(v.picklist(VARIANTS), 'eight-ball'),
  callShots: v.optional(v.boolean(), false),
});

export const SetupSchema = v.strictObject({
  ...RulesSchema.entries,
  /** The seat that breaks. Chance decides unless it is given. */
  breaker: v.optional(v.picklist([0, 1])),
});

export type Setup = v.InferOutput<typeof SetupSchema>;
