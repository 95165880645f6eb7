import type { ReactNode } from 'react';
import { PRESETS } from '../../../games/aeroplane/options.ts';
import { aeroplaneRules } from '../../../games/aeroplane/rules.ts';
import { stateAfter } from '../../../games/game.ts';
import { Board } from './board/board.tsx';
import { MoveMarks, resultOf, Trail } from './board/trail.tsx';

const before = stateAfter(
  aeroplaneRules,
  {
    rules: PRESETS['two-dice'],
    planes: {
      red: [11, 41, 'hangar', 'done'],
      yellow: [10, 10, 'hangar', 'hangar'],
      blue: [53, 19, 0, 'hangar'],
      green: [8, 52, 'hangar', 'hangar'],
    },
    stacks: { yellow: [[1, 2]] },
    turn: 'red',
    dice: [3, 4],
  },
  ['roll 3 4'],
);
const flight = resultOf(before, 'move 1 7 fly');

/** A sample game in progress, for the home page. */
export function Poster(): ReactNode {
  return (
    <div className="poster">
      <Board state={before} underPlanes={<Trail {...flight} />}>
        <MoveMarks {...flight} />
      </Board>
    </div>
  );
}
