import { type Command, Option } from 'commander';
import { chooseLanguage, LANGUAGES, type Language } from '../../basics/language.ts';
import { LEVELS, type Level } from '../../games/game.ts';

export function addAeroplaneCommands(program: Command): void {
  const aeroplane = program
    .command('aeroplane')
    .description('check Aeroplane Chess saves, and use the engine from scripts');

  aeroplane
    .command('check')
    .description('say for each save file that it is fine or what is wrong; exit 1 if any is refused')
    .argument('<file...>')
    .addOption(new Option('--lang <language>', "the language of the report (default: the system's)").choices(LANGUAGES))
    .action(async (files: string[], { lang = systemLanguage() }: { lang?: Language }) => {
      const { check } = await import('./check.ts');
      if (!(await check(files, lang))) process.exitCode = 1;
    });

  aeroplane
    .command('query')
    .description('answer one JSON line for each save: its position and legal actions')
    .argument('[file...]', 'save files; with none, one save for each line of standard input')
    .addOption(new Option('--bot <level>', 'also answer the action that this bot would play').choices(LEVELS))
    .action(async (files: string[], { bot }: { bot?: Level }) => (await import('./query.ts')).query(files, bot));
}

function systemLanguage(): Language {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  return chooseLanguage([LC_ALL || LC_MESSAGES || LANG || Intl.DateTimeFormat().resolvedOptions().locale]);
}
