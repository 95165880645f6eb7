import { Argument, type Command, InvalidArgumentError } from 'commander';
import { MAX_SEED } from '../../basics/random.ts';
import { DEFAULT_SPREAD, DEFAULT_STEPS, MAX_SPREAD, MAX_STEPS, parseNumber } from '../../turtle/settings.ts';
import { wholeNumber } from '../arguments.ts';
import type { Part, TurtleOptions } from './turtle.ts';

export function addExerciseCommands(program: Command): void {
  program
    .command('turtle')
    .description('run the turtle pool exercise')
    .addArgument(new Argument('<part>').choices(['table', 'one-ball', 'two-balls']))
    .argument('[heading]', 'degrees counter-clockwise from east; any finite number', parseHeading)
    .option('--steps <n>', 'the most steps to run', wholeNumber(0, MAX_STEPS), DEFAULT_STEPS)
    .option('--seed <n>', 'makes the random turns repeatable', wholeNumber(0, MAX_SEED))
    .option('--spread <degrees>', 'the ± of the random turns, 0 to 90', parseSpread, DEFAULT_SPREAD)
    .option('--svg <file>', 'save the picture')
    .option('--json', 'print the result as JSON')
    .action(async (part: Part, heading: number | undefined, options: TurtleOptions) =>
      (await import('./turtle.ts')).turtle(part, heading, options),
    );

  program
    .command('robot')
    .description('print a robot; with no sizes, ask for them')
    .argument('[sizes...]', 'rocket-launcher height, torso height and leg length, each from 0 to 10,000')
    .action(async (sizes: string[]) => (await import('./robot-command.ts')).robot(sizes));
}

function parseHeading(text: string): number {
  const heading = parseNumber(text);
  if (Number.isNaN(heading))
    throw new InvalidArgumentError('It must be a finite number of degrees, such as 30 or -12.5.');
  return heading;
}

function parseSpread(text: string): number {
  const spread = parseNumber(text);
  if (spread >= 0 && spread <= MAX_SPREAD) return spread;
  throw new InvalidArgumentError(`It must be a number from 0 to ${MAX_SPREAD}.`);
}
