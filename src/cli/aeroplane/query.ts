import {
  bestAction,
  explain,
  type Level,
  type Problem,
  readSave,
  stateOf,
  summarise,
} from '../../games/aeroplane/index.ts';
import { MAX_FILE_BYTES } from '../../games/files/limits.ts';
import { linesOf } from '../input.ts';
import { complain, print } from '../terminal.ts';
import { type Reading, readSaveFile } from './save-file.ts';

export async function query(files: readonly string[], bot?: Level): Promise<void> {
  for (const file of files) await answer(file, await readSaveFile(file), bot);
  if (files.length > 0) return;

  let number = 0;
  for await (const line of linesOf(process.stdin, MAX_FILE_BYTES)) {
    number++;
    const isBlank = line.length <= MAX_FILE_BYTES && line.toString().trim() === '';
    if (!isBlank) await answer(`line ${number}`, readSave(line), bot);
  }
}

async function answer(source: string, reading: Reading, bot?: Level): Promise<void> {
  if (!reading.ok) {
    const first = reading.error[0] as Problem;
    return print(JSON.stringify({ error: { code: first.code, message: explain(first) } }));
  }
  for (const notice of reading.value.notices) complain(`${source}: ${explain(notice)}`);
  const state = stateOf(reading.value);
  const best = bot && summarise(state).awaiting === 'move' && bestAction(state, bot);
  return print(JSON.stringify({ ...summarise(state), ...(best && { best }) }));
}
