// The standings as text for a terminal, as JSON and as CSV.
import { stringify } from 'csv-stringify/sync';
import stringWidth from 'string-width';
import type { Language } from '../../../../basics/language.ts';
import { escapeControls, percent } from '../../../../basics/text.ts';
import { tableSize } from '../../runner/entrants.ts';
import { describeFault } from '../../runner/fault.ts';
import type { Plan } from '../../runner/run-games.ts';
import type { SavedGames } from '../saved-games.ts';
import type { Standing } from '../scoreboard.ts';
import { explainForfeits, headingsIn, WORDS } from './words.ts';

/** What every form of the report is made from. */
export interface Results {
  readonly plan: Plan;
  readonly standings: readonly Standing[];
  readonly saves: SavedGames;
}

const NAME_COLUMN = 1;

/** The standings for a terminal, followed by the reasons for forfeits. */
export function makeText({ plan, standings }: Results, language: Language): string {
  const words = WORDS[language];
  const rows = standings.map(({ rank, name, games, wins, forfeits, rate, interval: [low, high] }) =>
    [rank, name, games, wins, forfeits, percent(rate), words.range(percent(low), percent(high))].map(String),
  );
  const reasons = standings.flatMap((standing) =>
    standing.forfeits === 0
      ? []
      : ['', standing.name, ...explainForfeits(standing, language).map((line) => `  ${line}`)],
  );
  const lines = [
    words.summary(plan.games, standings.length, plan.seed, percent(1 / tableSize(standings.length))),
    ...aligned([[...headingsIn(language), words.interval], ...rows]),
    ...reasons,
  ];
  return lines.map(escapeControls).join('\n');
}

/** Pads by width on the screen, where a Chinese character takes two columns. */
function aligned(rows: readonly (readonly string[])[]): string[] {
  const widths = (rows[0] ?? []).map((_, column) => Math.max(...rows.map((row) => stringWidth(row[column] ?? ''))));
  const pad = (cell: string, column: number): string => {
    const spaces = ' '.repeat((widths[column] as number) - stringWidth(cell));
    return column === NAME_COLUMN ? cell + spaces : spaces + cell;
  };
  return rows.map((row) => row.map(pad).join('  '));
}

/** What `--json` prints. Scripts read it, so its keys may only grow. */
export function makeJson({ plan: { games, seed, rules }, standings }: Results, language: Language): string {
  return JSON.stringify({
    games,
    seed,
    rules,
    standings: standings.map((standing) => ({
      rank: standing.rank,
      name: standing.name,
      games: standing.games,
      wins: standing.wins,
      forfeits: standing.forfeits,
      rate: standing.rate,
      interval: standing.interval,
      disqualified: standing.disqualified !== null,
      problems: standing.problems.map(({ fault, count, game, stderr }) => ({
        kind: fault.kind,
        count,
        firstGame: game + 1,
        reason: describeFault(fault)[language],
        stderr,
      })),
    })),
  });
}

export function makeCsv({ standings }: Results, language: Language): string {
  const words = WORDS[language];
  const header = [...headingsIn(language), words.low, words.high, words.reasons];
  const rows = standings.map((standing) => {
    const { rank, name, games, wins, forfeits, rate, interval } = standing;
    const rates = [rate, ...interval].map((share) => Number(share.toFixed(4)));
    return [rank, name, games, wins, forfeits, ...rates, explainForfeits(standing, language).join(' ')];
  });
  return stringify(
    [header, ...rows].map((row) => row.map(withoutFormulaAfterSemicolon)),
    {
      // Excel reads a file as UTF-8 only if it begins with a byte order mark.
      bom: true,
      escape_formulas: true,
      record_delimiter: 'windows',
    },
  );
}

/** In much of Europe a spreadsheet splits rows at semicolons, so the text after one can begin a cell. */
function withoutFormulaAfterSemicolon(cell: string | number): string | number {
  return typeof cell === 'string' ? cell.replace(/;(?=[\s"]*[=+\-@])/g, ";'") : cell;
}
