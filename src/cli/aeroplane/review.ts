import type { Language } from '../../basics/language.ts';
import { escapeControls, percent, signedPercent } from '../../basics/text.ts';
import { COLOURS, type Colour, type Seat } from '../../games/aeroplane/board.ts';
import { coach } from '../../games/aeroplane/coach/coach.ts';
import { COLOUR_WORDS, explainReason } from '../../games/aeroplane/coach/reason-words.ts';
import { reasonFor } from '../../games/aeroplane/coach/reasons.ts';
import { explain, type Game, type Problem } from '../../games/aeroplane/index.ts';
import { aeroplaneRules } from '../../games/aeroplane/rules.ts';
import { type Assessment, stateAfter } from '../../games/game.ts';
import { reviewPart, tallyOf, worstMistakesOf } from '../../games/review.ts';
import { CommandFailed, complain, print } from '../terminal.ts';
import { readSaveFile } from './saves.ts';

interface ReviewedMistake {
  readonly index: number;
  readonly colour: Colour;
  readonly played: string;
  readonly best: string;
  readonly loss: number;
  readonly reason: string;
}

const WORDS = {
  en: {
    tally: (accuracy: string, lost: string, luck: string) => `accuracy ${accuracy}, given away ${lost}, luck ${luck}`,
    mistake: ({ index, played, best }: ReviewedMistake) => `action ${index}: ${played} (better: ${best})`,
    noMistakes: 'No move cost as much as 1%.',
  },
  zh: {
    tally: (accuracy: string, lost: string, luck: string) => `准确率 ${accuracy}，失误损失 ${lost}，运气 ${luck}`,
    mistake: ({ index, played, best }: ReviewedMistake) => `第 ${index} 个动作：${played}（更好：${best}）`,
    noMistakes: '没有哪一步损失达到 1%。',
  },
};

function mistakesBy(seat: Seat, game: Game, steps: readonly Assessment[], language: Language): ReviewedMistake[] {
  return worstMistakesOf(seat, steps).map(({ index, best, loss }) => {
    const state = stateAfter(aeroplaneRules, game.opening, game.actions.slice(0, index));
    const played = game.actions[index] as string;
    const reason = explainReason(reasonFor(state, played, best), state.rules)[language];
    return { index, colour: COLOURS[seat], played, best, loss, reason };
  });
}

async function printSeat(seat: Seat, game: Game, steps: readonly Assessment[], language: Language): Promise<void> {
  const words = WORDS[language];
  const occupant = game.occupants[seat];
  const name = occupant && 'name' in occupant && occupant.name ? ` (${escapeControls(occupant.name)})` : '';
  const { accuracy, lost, luck } = tallyOf(seat, steps);
  const tally = words.tally(accuracy === null ? '–' : percent(accuracy, 0), percent(lost, 0), signedPercent(luck));
  await print(`${COLOUR_WORDS[seat]?.[language]}${name}: ${tally}`);
  const mistakes = mistakesBy(seat, game, steps, language);
  if (mistakes.length === 0) await print(`  ${words.noMistakes}`);
  for (const mistake of mistakes) {
    await print(`  ${`−${percent(mistake.loss)}`.padEnd(7)} ${words.mistake(mistake)}`);
    await print(`          ${mistake.reason}`);
  }
}

export async function review(file: string, { json, language }: { json: boolean; language: Language }): Promise<void> {
  const loaded = await readSaveFile(file);
  if (!loaded.ok) throw new CommandFailed(`${file}: ${explain(loaded.error[0] as Problem, language)}`);
  const game = loaded.value;
  for (const notice of game.notices) complain(`${file}: ${explain(notice, language)}`);

  const { steps } = reviewPart(aeroplaneRules, coach, game, 0, game.actions.length);
  const { seats } = aeroplaneRules.begin(game.opening);
  if (json) {
    const mistakes = seats.flatMap((seat) => mistakesBy(seat, game, steps, language));
    return print(JSON.stringify({ mistakes: mistakes.sort((one, other) => other.loss - one.loss) }));
  }
  for (const seat of seats) await printSeat(seat, game, steps, language);
}
