import type { Command } from 'commander';

const EXAMPLE = `
Each line is {"balls": [{"x", "y", "vx", "vy", "wx", "wy", "wz"}, …]} in SI units, where what is left out is 0.
The origin is the centre of the cloth, and x runs along the table. For example:

  {"balls": [{"x": -0.5, "vx": 0.4}]}`;

export function addPoolCommands(program: Command): void {
  program
    .command('pool')
    .description('use the pool physics from scripts')
    .command('simulate')
    .description('answer one JSON line for each shot on standard input: where the balls end, and every event')
    .addHelpText('after', EXAMPLE)
    .action(async () => (await import('./simulate.ts')).simulateLines());
}
