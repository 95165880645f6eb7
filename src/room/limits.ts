export const ROOM_LIMITS = {
  nameLength: 20,
  chatLength: 200,
  titleLength: 60,
  /** The longest game that a file can bring to a table. A real one has a few hundred actions. */
  actionsPerFile: 5000,
  /** The length of a table's log, and the chat lines among its records. A real game has a few hundred records. */
  recordsPerTable: 50_000,
  chatLinesPerTable: 5000,
  recordsPerParty: 2000,
  profilesPerDevice: 12,
  /** How long a player may be away before a bot plays for them. */
  graceSeconds: 30,
  /** How long the owner may be away before the table passes to someone who is there. */
  ownerGraceSeconds: 120,
  /** How long a table that nobody watches stays in memory. */
  idleSeconds: 60,
};

export type RoomLimits = Readonly<typeof ROOM_LIMITS>;

export function isLogFull({ seq }: { seq: number }, { recordsPerTable }: RoomLimits): boolean {
  return seq + 1 >= recordsPerTable;
}
