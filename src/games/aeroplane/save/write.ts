import { isTooLarge } from '../../files/decode.ts';
import { prettyJson } from '../../files/pretty.ts';
import type { GameRecord, Occupant } from '../../game.ts';
import { COLOURS, type Colour, LANDING } from '../board.ts';
import { fromPosition, type Opening, type Position, toOpening, toPosition } from '../position.ts';
import { aeroplaneRules } from '../rules.ts';
import { isStartOfTurn, type State } from '../state.ts';
import { FORMAT, VERSION } from './schema.ts';

const NOTE =
  '"players", "turn" and "ranking" are the position at the start of the current turn, and "actions" is what has been played since. ' +
  '"dice" is only the faces showing: "actions" alone decide what was rolled. After editing the position, empty "actions".';

/** The text of a save file. The game's actions must be legal. */
export function writeSave({ opening, actions, occupants }: GameRecord<Opening>): string {
  const start = aeroplaneRules.begin(opening);
  let state = start;
  let checkpoint = { state, played: 0 };
  actions.forEach((action, index) => {
    state = aeroplaneRules.apply(state, action).state;
    if (isCheckpoint(state)) checkpoint = { state, played: index + 1 };
  });

  const position = toPosition(checkpoint.state);
  const save = {
    format: FORMAT,
    version: VERSION,
    note: NOTE,
    rules: start.rules,
    board: { routeCells: Object.fromEntries(COLOURS.map((colour) => [colour, LANDING])), landingPoints: COLOURS },
    dice: state.dice,
    players: COLOURS.map((colour, seat) => playerEntry(colour, occupants[seat], position)),
    turn: position.turn,
    ranking: position.ranking,
    actions: actions.slice(checkpoint.played),
  };
  const history = { start: toPosition(start), actions: actions.slice(0, checkpoint.played) };
  const whole = `${prettyJson({ ...save, history })}\n`;
  // Every file that we write must load again, so the history is left out if it would make the file too large.
  return isTooLarge(whole) ? `${prettyJson(save)}\n` : whole;
}

/** Whether a `Position` can hold this state. It cannot if a game stopped in a battle, with two colours on a square. */
function isCheckpoint(state: State): boolean {
  if (state.awaiting !== 'over') return isStartOfTurn(state);
  return fromPosition(toOpening(state)).ok;
}

function playerEntry(colour: Colour, occupant: Occupant | undefined, position: Position): object {
  const planes = position.planes[colour];
  if (!planes) return { colour, seat: 'empty' };
  const stacks = position.stacks[colour];
  return {
    colour,
    seat: occupant?.kind === 'bot' ? 'bot' : 'human',
    name: occupant?.kind === 'empty' ? undefined : occupant?.name,
    level: occupant?.kind === 'bot' ? occupant.level : undefined,
    planes,
    stacks: stacks?.length ? stacks : undefined,
    props: position.props?.[colour],
  };
}
