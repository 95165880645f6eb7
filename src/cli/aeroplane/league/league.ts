import type { Language } from '../../../basics/language.ts';
import { CommandFailed, print, systemLanguage } from '../../terminal.ts';
import { readLeagueEntrants, tableSize } from '../runner/entrants.ts';
import { describeFault } from '../runner/fault.ts';
import { type RunOptions, readRules } from '../runner/options.ts';
import { type FinishedGame, type Plan, runGames } from '../runner/run-games.ts';
import { prepareFolder, writeFolder } from './report/folder.ts';
import { makeJson, makeText, type Results } from './report/standings.ts';
import { WORDS } from './report/words.ts';
import { SavedGames } from './saved-games.ts';
import { schedule } from './schedule.ts';
import { Scoreboard } from './scoreboard.ts';

export interface LeagueOptions extends RunOptions {
  readonly startup: number;
  readonly out?: string;
  readonly lang?: Language;
}

export async function league(levels: readonly string[], options: LeagueOptions): Promise<void> {
  const { out, json, lang = systemLanguage() } = options;
  const plan = readPlan(levels, options);
  if (out !== undefined) prepareFolder(out);
  const results = await playAndScore(plan, lang);
  try {
    if (out !== undefined) writeFolder(out, results, lang);
  } finally {
    // The standings are printed even if the disk has filled up since the league began.
    await print(json ? makeJson(results, lang) : makeText(results, lang));
  }
  if (out !== undefined && !json) await print(`\n${WORDS[lang].written(out)}`);
}

function readPlan(levels: readonly string[], options: LeagueOptions): Plan {
  const { games } = options;
  const entrants = readLeagueEntrants(levels, options.program ?? []);
  const rules = readRules(options, 'league');
  if (rules.teams) throw new CommandFailed('--rules teams: a league ranks single entrants; the arena plays teams');
  const fewestGames = Math.ceil(entrants.length / tableSize(entrants.length));
  if (games < fewestGames) {
    throw new CommandFailed(
      `--games ${games} is too few: it is the total, and ${entrants.length} entrants need at least ${fewestGames} for everyone to play`,
    );
  }
  return { ...options, entrants, rules, keepsParts: true, stderr: 'pipe' };
}

async function playAndScore(plan: Plan, language: Language): Promise<Results> {
  const names = plan.entrants.map(({ name }) => name);
  const scoreboard = new Scoreboard(names);
  const saves = new SavedGames(names);
  const warned = new Set<string>();

  const record = (finished: FinishedGame): string[] => {
    scoreboard.record(finished);
    saves.record(finished);
    // A program's first forfeit is shown at once, so that a mistyped command need not wait for the end.
    return finished.forfeits.flatMap(({ player, fault }) => {
      const name = names[finished.players[player] as number] as string;
      if (warned.has(name)) return [];
      warned.add(name);
      return WORDS[language].forfeitsGame(name, finished.game + 1, describeFault(fault)[language]);
    });
  };
  const upcoming = schedule(names.length, plan.games, plan.seed);
  await runGames(plan, upcoming, { record, isDisqualified: (entrant) => scoreboard.isDisqualified(entrant) });
  return { plan, standings: scoreboard.standings(), saves };
}
