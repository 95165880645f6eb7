import * as v from 'valibot';
import { escapeControls } from '../../../basics/text.ts';
import { type Preset, type Rules, rulesWith } from '../../../games/aeroplane/options.ts';
import { SAVE_WORDS } from '../../../games/aeroplane/save/words.ts';
import { RulesSchema } from '../../../games/aeroplane/setup.ts';
import { CommandFailed } from '../../terminal.ts';

/** The flags that `arena` and `league` share. */
export interface RunOptions {
  readonly games: number;
  readonly seed: number;
  readonly preset: Preset;
  readonly rules?: string;
  readonly program?: readonly string[];
  readonly timeout: number;
  readonly threads?: number;
  readonly json?: boolean;
}

export function readRules({ preset, rules = '{}' }: RunOptions, command: 'arena' | 'league'): Rules {
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), RulesSchema), rules);
  if (parsed.success && parsed.output.props)
    throw new CommandFailed(`--rules props: the ${command} plays without props`);
  if (parsed.success) return rulesWith({ preset, ...parsed.output });
  const [issue] = parsed.issues;
  const [step] = issue.path ?? [];
  if (!step) throw new CommandFailed('--rules is not JSON such as {"battles":false}');
  const key = String(step.key);
  const isOption = Object.hasOwn(RulesSchema.entries, key);
  const cause = isOption ? SAVE_WORDS.option(key as keyof Rules, step.value).en : 'there is no such option';
  throw new CommandFailed(`--rules ${escapeControls(key)}: ${cause}`);
}
