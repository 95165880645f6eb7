import { print_robot } from '../../robot/robot.ts';

export type Sizes = readonly [launcher: number, torso: number, legs: number];

export function robotText(sizes: Sizes): string {
  let text = '';
  print_robot(...sizes, (row) => {
    text += row;
  });
  return text;
}

/** Each character's cell is 2 wide and 4 high. */
const CELL = { width: 2, height: 4 } as const;
export const ROBOT_WIDTH = 28 * CELL.width;

const RING = 'm.3 2.4a.7 .8 0 1 0 1.4 0a.7 .8 0 1 0-1.4 0';
const STROKES: Readonly<Record<string, string>> = {
  _: 'm0 4h2',
  '-': 'm0 2h2',
  '=': 'm0 1.3h2m-2 1.4h2',
  '|': 'm1 0v4',
  '/': 'm2 0l-2 4',
  '\\': 'l2 4',
  '<': 'm2 0l-2 2l2 2',
  '>': 'l2 2l-2 2',
  '+': 'm0 2h2m-1-1v2',
  '#': 'm.3 1h1.4v2h-1.4z',
  '.': 'm1 2v1.5',
  '`': 'm1 0l1 2',
  "'": 'm1 0l-1 2',
  n: 'm.3 4v-2h1.4v2',
  o: RING,
  O: RING,
};

/** The same robot as pen strokes, because text is unreadable at the size of an avatar. */
export function robotOutline(sizes: Sizes): { path: string; height: number } {
  const rows = robotText(sizes).trimEnd().split('\n');
  const strokes = rows.flatMap((row, y) =>
    [...row].map((mark, x) => (STROKES[mark] ? `M${x * CELL.width} ${y * CELL.height}${STROKES[mark]}` : '')),
  );
  return { path: strokes.join(''), height: rows.length * CELL.height };
}
