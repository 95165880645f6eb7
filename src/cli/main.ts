#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import module from 'node:module';
import { Command } from 'commander';
import { StartupError } from '../server/startup-error.ts';
import { CommandFailed, complain, endQuietlyOnClosedPipe, systemLanguage } from './terminal.ts';

const { version } = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8')) as {
  version: string;
};

// Node 22 and later can keep compiled code from one run to the next.
(module as { enableCompileCache?(): unknown }).enableCompileCache?.();

// Only the group that is asked for is loaded, and each command imports what it needs when it runs.
const GROUPS = {
  serve: async () => (await import('./room/commands.ts')).addRoomCommands,
  aeroplane: async () => (await import('./aeroplane/commands.ts')).addAeroplaneCommands,
  pool: async () => (await import('./pool/commands.ts')).addPoolCommands,
  robot: async () => (await import('./exercises/commands.ts')).addExerciseCommands,
};

const program = new Command('layover')
  .description('A game room for everyone on the same Wi-Fi. With no command, it serves.')
  .version(version)
  .configureOutput({ outputError: (message) => complain(message.replace(/^error: /, '')) });

// Commander's own default command would report a mistyped command as a stray argument to `serve`.
const args = process.argv.slice(2);
const startsWithServeOption = /^--(?!help$|version$)./.test(args[0] ?? '');
const serves = args.length === 0 || startsWithServeOption;
const words = serves ? ['serve', ...args] : args;

// Help, and the suggestion for a mistyped command, need every group.
const asked = Object.entries(GROUPS).filter(([name]) => name === words[0]);
for (const [, load] of asked.length > 0 ? asked : Object.entries(GROUPS)) (await load())(program);

endQuietlyOnClosedPipe();
try {
  await program.parseAsync(words, { from: 'user' });
} catch (error) {
  if (!(error instanceof CommandFailed || error instanceof StartupError)) throw error;
  complain(error instanceof StartupError ? error.words[systemLanguage()] : error.message);
  process.exitCode = 1;
}
