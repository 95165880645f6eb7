// The save file as the product writes it.
import * as v from 'valibot';
import { LEVELS } from '../../game.ts';
import { RulesSchema } from '../setup.ts';

export const FORMAT = 'layover/pool';
export const VERSION = 2;
/** Version 1 has no matches, doubles, conceding, spotting or stalemates. Both are read alike. */
export const VERSIONS = [1, VERSION];

export const SeatSchema = v.picklist(['human', 'bot']);
export const LevelSchema = v.picklist(LEVELS);

const PlayerSchema = v.object({
  seat: v.optional(SeatSchema),
  name: v.optional(v.string()),
  level: v.optional(LevelSchema),
});

/** An editor may have put quotes round a number. */
const Coordinate = v.pipe(v.union([v.number(), v.pipe(v.string(), v.decimal())]), v.transform(Number), v.finite());
export const RackSchema = v.array(v.strictTuple([Coordinate, Coordinate]));

export const SaveSchema = v.object({
  format: v.literal(FORMAT),
  version: v.picklist(VERSIONS),
  note: v.optional(v.string()),
  rules: RulesSchema,
  players: v.array(PlayerSchema),
  breaker: v.picklist([1, 2]),
  rack: RackSchema,
  actions: v.optional(v.array(v.string())),
});
