import type { Language } from '../../../../basics/language.ts';
import { escapeControls } from '../../../../basics/text.ts';
import { describeFault } from '../../runner/fault.ts';
import { SAVE_KINDS } from '../saved-games.ts';
import { MAX_FAILED_STARTS, MAX_TIMEOUTS, type Problem, type Standing } from '../scoreboard.ts';

/** The names in the `--out` folder. */
export const FILES = { page: 'report.html', csv: 'standings.csv', saves: 'saves' } as const;

const gameCount = (count: number): string => (count === 1 ? '1 game' : `${count} games`);

const EN = {
  title: 'Aeroplane Chess league',
  presets: { 'two-dice': 'Two dice', classic: 'Classic', family: 'Family' },
  entrants: 'Entrants',
  games: 'Games',
  rules: 'Rules',
  seed: 'Seed',
  moveTime: 'Time for a move',
  standings: 'Standings',
  rank: 'Rank',
  name: 'Name',
  wins: 'Wins',
  forfeits: 'Forfeits',
  rate: 'Win rate',
  interval: '95% interval',
  low: '95% interval from',
  high: '95% interval to',
  reasons: 'Why it forfeited',
  saves: 'Saved games',
  saveKinds: { win: 'Win', loss: 'Loss', forfeit: 'Forfeit' },
  stderr: 'The end of its standard error',
  summary: (games: number, entrants: number, seed: number, even: string): string =>
    `${gameCount(games)} between ${entrants} entrants, seed ${seed}. ${even} is even.`,
  range: (low: string, high: string): string => `${low} to ${high}`,
  forfeitsGame: (name: string, game: number, fault: string): string => `${name} forfeits game ${game}: it ${fault}`,
  problem: (count: number, game: number, fault: string): string =>
    count === 1
      ? `In game ${game} it ${fault}.`
      : `In game ${game} it ${fault}. Faults of this kind cost it ${count} games.`,
  debugHint: 'Standard output is for answers only. Print anything else to standard error.',
  disqualified: {
    'failed-starts': `It made no legal move in ${MAX_FAILED_STARTS} games running, so it forfeited the rest without being asked.`,
    timeouts: `It ran out of time ${MAX_TIMEOUTS} times, so it forfeited the rest without being asked.`,
  },
  aboutIntervals: (even: string): string =>
    `The dot is the win rate, and the bar is its 95% Wilson interval. The dashed line is ${even}, which is even. Where two bars overlap a lot, luck may have decided the order. Four times as many games make a bar half as long.`,
  aboutForfeits: 'A forfeit is a lost game. The program’s planes leave the board, and the others play on.',
  aboutSaves: (entrants: number): string =>
    `The “${FILES.saves}” folder holds up to one win, one loss and one forfeit for each entrant, so at most ${SAVE_KINDS.length * entrants} files. To watch one, choose “Load a game” in Layover, then “Replay” in the table’s menu.`,
  aboutParts:
    'A save cannot show a player leaving, so a forfeit cuts a game into parts. A forfeit’s save stops at the move that the program failed to make. A win or a loss in such a game is saved from its last forfeit on, or up to it if that ended the game.',
  written: (folder: string): string =>
    `Wrote ${FILES.page}, ${FILES.csv} and ${FILES.saves} in ${escapeControls(folder)}`,
};

const ZH: typeof EN = {
  title: '飞行棋联赛',
  presets: { 'two-dice': '双骰', classic: '经典', family: '家常玩法' },
  entrants: '参赛者',
  games: '局数',
  rules: '规则',
  seed: '随机种子',
  moveTime: '每步限时',
  standings: '排名',
  rank: '名次',
  name: '名字',
  wins: '胜局',
  forfeits: '判负',
  rate: '胜率',
  interval: '95% 置信区间',
  low: '95% 置信区间下限',
  high: '95% 置信区间上限',
  reasons: '判负原因',
  saves: '对局存档',
  saveKinds: { win: '胜局', loss: '负局', forfeit: '判负' },
  stderr: '标准错误输出的最后一段',
  summary: (games, entrants, seed, even) =>
    `${entrants} 位参赛者，共 ${games} 局，随机种子 ${seed}。平均胜率是 ${even}。`,
  range: (low, high) => `${low} 至 ${high}`,
  forfeitsGame: (name, game, fault) => `${name} 第 ${game} 局判负：程序${fault}`,
  problem: (count, game, fault) =>
    count === 1 ? `第 ${game} 局，程序${fault}。` : `第 ${game} 局，程序${fault}。共有 ${count} 局因这类问题判负。`,
  debugHint: '标准输出只能用来回答，其他内容请打印到标准错误输出。',
  disqualified: {
    'failed-starts': `程序连续 ${MAX_FAILED_STARTS} 局没有走出一步合法的棋，其余对局直接判负。`,
    timeouts: `程序累计超时 ${MAX_TIMEOUTS} 次，其余对局直接判负。`,
  },
  aboutIntervals: (even) =>
    `圆点是胜率，横条是它的 95% Wilson 置信区间，虚线是平均胜率 ${even}。两根横条重叠很多时，先后可能只是运气。局数增加到四倍，横条缩短一半。`,
  aboutForfeits: '判负的对局算输。该程序的飞机离开棋盘，其他参赛者继续。',
  aboutSaves: (entrants) =>
    `“${FILES.saves}”文件夹为每位参赛者各保存一局胜局、负局和判负的对局（如果有），最多 ${SAVE_KINDS.length * entrants} 个文件。在 Layover 里选择“载入存档”，再从对局菜单选择“回放”即可观看。`,
  aboutParts:
    '存档无法记录中途离场，所以判负会把一局分成几段。判负的存档停在程序没能走出的那一步；这种对局的胜局和负局存档从最后一次判负之后开始，如果那次判负结束了对局，则到它为止。',
  written: (folder) => `已在 ${escapeControls(folder)} 写入 ${FILES.page}、${FILES.csv} 和 ${FILES.saves}`,
};

export const WORDS: Readonly<Record<Language, typeof EN>> = { en: EN, zh: ZH };

/** The first columns of the standings, which are the same in every form of the report. */
export function headingsIn(language: Language): string[] {
  const { rank, name, games, wins, forfeits, rate } = WORDS[language];
  return [rank, name, games, wins, forfeits, rate];
}

export function explainProblem({ count, game, fault }: Problem, language: Language): string {
  const words = WORDS[language];
  const sentence = words.problem(count, game + 1, describeFault(fault)[language]);
  const isStrayText = fault.kind === 'illegal' && fault.rule === 'not-an-action';
  return isStrayText ? `${sentence} ${words.debugHint}` : sentence;
}

/** Every reason for an entrant's forfeits, as sentences. */
export function explainForfeits({ problems, disqualified }: Standing, language: Language): string[] {
  const reasons = problems.map((problem) => explainProblem(problem, language));
  return disqualified ? [...reasons, WORDS[language].disqualified[disqualified]] : reasons;
}
