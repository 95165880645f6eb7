import { prettyJson } from '../../files/pretty.ts';
import type { GameRecord } from '../../game.ts';
import type { Opening } from '../state.ts';
import { FORMAT, VERSION } from './schema.ts';

const NOTE =
  '"rack" is where each ball began, in metres from the centre: the cue ball, then the 1, the 2 and so on. ' +
  'Each action is a shot and, after "=>", what came of it. Cut actions from the end to go back.';

export function writeSave({ opening, actions, occupants }: GameRecord<Opening>): string {
  const save = {
    format: FORMAT,
    version: VERSION,
    note: NOTE,
    rules: opening.rules,
    players: occupants.map(({ kind, ...rest }) => ({ seat: kind, ...rest })),
    breaker: opening.breaker + 1,
    rack: opening.balls.map((point) => point && [point.x, point.y]),
    actions,
  };
  return `${prettyJson(save)}\n`;
}
