import { existsSync, readFileSync, rmSync } from 'node:fs';
import { weightCount } from '../../games/aeroplane/bots/network/network.ts';
import { pack } from '../../games/aeroplane/bots/network/weights.ts';
import {
  BATCH_GAMES,
  initialWeights,
  Trainer,
  type TrainingPlan,
} from '../../games/aeroplane/bots/training/trainer.ts';
import { writeAtomically } from '../output.ts';
import { Progress } from '../progress.ts';
import { CommandFailed, print } from '../terminal.ts';

const CHECKPOINT_GAMES = 1000;

interface Checkpoint {
  readonly played: number;
  readonly weights: Float32Array;
}

/** Stopping it at any moment loses at most `CHECKPOINT_GAMES` games. Running the same command again resumes. */
export async function train(file: string, plan: TrainingPlan): Promise<void> {
  const checkpointFile = `${file}.checkpoint`;
  const { played: from, weights } = resume(checkpointFile, plan) ?? { played: 0, weights: initialWeights(plan) };
  if (from > 0) await print(`Going on from game ${from}.`);

  const trainer = new Trainer(plan, weights);
  const progress = new Progress(plan.games, 'games', from);
  for (let played = from; played < plan.games; played += BATCH_GAMES) {
    if (played % CHECKPOINT_GAMES === 0) {
      writeJson(checkpointFile, { plan, played, weights: Buffer.from(weights.buffer).toString('base64') });
    }
    trainer.runBatch(played);
    progress.show(Math.min(plan.games, played + BATCH_GAMES));
  }
  progress.end();
  writeJson(file, { plan, ...pack(weights) });
  rmSync(checkpointFile);
  await print('Trained. Measure the weights with: layover aeroplane arena ace greedy greedy greedy --weights FILE');
}

function resume(file: string, plan: TrainingPlan): Checkpoint | null {
  if (!existsSync(file)) return null;
  try {
    const stored = JSON.parse(readFileSync(file, 'utf8')) as { plan: TrainingPlan; played: number; weights: string };
    const weights = new Float32Array(Uint8Array.from(Buffer.from(stored.weights, 'base64')).buffer);
    const fits = weights.length === weightCount(plan.hidden) && Number.isInteger(stored.played);
    if (fits && stored.plan.seed === plan.seed && stored.plan.games === plan.games)
      return { played: stored.played, weights };
  } catch {
    // A damaged file gets the same error as a mismatched one, below, because the fix is the same.
  }
  throw new CommandFailed(`${file} is damaged, or belongs to a run with other options; delete it to start afresh`);
}

function writeJson(file: string, contents: object): void {
  writeAtomically(file, `${JSON.stringify(contents)}\n`);
}
