import { unwrap } from '../../../../basics/result.ts';
import { aeroplaneRules } from '../../../../games/aeroplane/rules.ts';
import { readSave } from '../../../../games/aeroplane/save/read.ts';
import { stateAfter } from '../../../../games/game.ts';
import { goToTable, loadSave } from '../../../ui/saves/new-table.ts';
import { type ActionResult, resultOf } from '../board/trail.tsx';
import { LESSONS, type Lesson } from './lessons.ts';

const FOLDER = '../../../../../examples/aeroplane';
const FILES = import.meta.glob<string>('../../../../../examples/aeroplane/**/*.json', {
  query: '?raw',
  import: 'default',
  eager: true,
});

export function exampleText(name: string): string {
  return FILES[`${FOLDER}/${name}.json`] ?? '';
}

export function startLesson(lesson: Lesson): Promise<void> {
  return goToTable(loadSave(new Blob([exampleText(lesson)]), { lesson }));
}

/** A lesson's first move, to draw. */
export function firstMoveOf(lesson: Lesson): ActionResult {
  const [roll, move] = LESSONS[lesson];
  const before = stateAfter(aeroplaneRules, unwrap(readSave(exampleText(lesson))).opening, [roll]);
  return resultOf(before, move);
}
