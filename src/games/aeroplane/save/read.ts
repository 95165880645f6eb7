import * as v from 'valibot';
import { fail, ok, type Result } from '../../../basics/result.ts';
import { type Save, saveReader } from '../../files/shared-parts.ts';
import type { LoadedGame } from '../../game.ts';
import { apply, checkAction } from '../apply.ts';
import type { IllegalReason } from '../legal.ts';
import { makeAction } from '../notation.ts';
import { diceCount } from '../options.ts';
import { fromPosition, type Opening, toOpening, toPosition } from '../position.ts';
import { isStartOfTurn, type State } from '../state.ts';
import { describeFault } from './faults.ts';
import { readPlayers } from './read-players.ts';
import { checkBoard, readDice, readRules } from './read-settings.ts';
import { ColourSchema, FORMAT, HistorySchema, RankingSchema, SaveSchema, VERSIONS } from './schema.ts';
import { CODES, type Report, SAVE_WORDS } from './words.ts';

/** Reads a save file, as bytes or text. A refusal lists every problem found, in the order of their codes. */
export const readSave = saveReader(
  { schema: SaveSchema, format: FORMAT, versions: VERSIONS, codes: CODES, words: SAVE_WORDS },
  readGame,
);

function readGame(save: Save, report: Report): LoadedGame<Opening> | null {
  const rules = readRules(save.rules ?? {}, report);
  const players = readPlayers(save.players, report);
  checkBoard(save.board, report);
  const dice = readDice(save.dice, rules, report);
  const turnAndRanking = readTurnAndRanking(save, report);
  if (!rules || !players || !turnAndRanking) return null;

  const start = fromPosition({ rules, ...players, dice: dice ?? [], ...turnAndRanking });
  if (!start.ok) {
    for (const fault of start.error) {
      const { place, cause } = describeFault(fault);
      report.refuse(fault.type === 'teams-need-four' ? 'player-count' : 'position', place, cause);
    }
    return null;
  }
  const actions = readActions(save.actions ?? [], start.value, report);
  if (!actions) return null;
  const past = readHistory(save.history, start.value, actions, report);
  return {
    opening: toOpening(past?.start ?? start.value),
    actions: [...(past?.actions ?? []), ...actions],
    occupants: players.occupants,
    notices: report.notices,
  };
}

function readTurnAndRanking(save: Save, report: Report): Pick<Opening, 'turn' | 'ranking'> | null {
  const { turn } = save;
  const ranking = save.ranking ?? undefined;
  const turnFits = v.is(v.nullable(ColourSchema), turn);
  const rankingFits = v.is(v.optional(RankingSchema), ranking);
  if (!turnFits) report.refuse('position', 'turn', SAVE_WORDS.turn(turn));
  if (!rankingFits) report.refuse('position', 'ranking', SAVE_WORDS.ranking(ranking));
  return turnFits && rankingFits ? { turn, ranking } : null;
}

function readActions(lines: unknown, start: State, report: Report): string[] | null {
  if (!Array.isArray(lines)) return report.refuse('action', 'actions', SAVE_WORDS.actions(lines));
  const played = playAll(start, lines);
  if (played.ok) return played.value.actions;
  const { index, reason } = played.error;
  return report.refuse('action', 'actions', SAVE_WORDS.action(index + 1, lines[index], reason));
}

function playAll(
  start: State,
  lines: readonly unknown[],
): Result<{ state: State; actions: string[] }, { index: number; reason: IllegalReason }> {
  let state = start;
  const actions: string[] = [];
  for (const [index, line] of lines.entries()) {
    const action = checkAction(state, typeof line === 'string' ? line : '');
    if (!action.ok) return fail({ index, reason: action.error });
    state = apply(state, action.value).state;
    actions.push(makeAction(action.value));
  }
  return ok({ state, actions });
}

interface History {
  readonly start: State;
  readonly actions: readonly string[];
}

/** The history is optional. If it does not lead to the position, it is dropped with a notice. */
function readHistory(history: unknown, position: State, since: readonly string[], report: Report): History | null {
  if (history === undefined || history === null) return null;
  if (!v.is(HistorySchema, history)) return report.notice('history', SAVE_WORDS.historyDamaged);
  const start = fromPosition({ rules: position.rules, ...history.start });
  if (!start.ok || history.start.dice.length !== diceCount(position.rules))
    return report.notice('history', SAVE_WORDS.historyDamaged);
  const played = playAll(start.value, history.actions);
  // After a roll in this turn, the file's dice show that roll, so they cannot be compared with the history's.
  const rolledSince = since.some((line) => line.startsWith('roll'));
  if (played.ok && isSamePosition(played.value.state, position, !rolledSince)) {
    return { start: start.value, actions: played.value.actions };
  }
  return report.notice('history', SAVE_WORDS.historyMismatch);
}

function isSamePosition(reached: State, position: State, compareDice: boolean): boolean {
  const key = (state: State): string => JSON.stringify({ ...toPosition(state), dice: compareDice ? state.dice : [] });
  return (isStartOfTurn(reached) || reached.awaiting === 'over') && key(reached) === key(position);
}
