import { pick, type Random } from '../../../../basics/random.ts';
import { apply } from '../../apply.ts';
import { COLOURS, SEATS } from '../../board.ts';
import { throwDice } from '../../dice.ts';
import { freshOpening } from '../../opening.ts';
import type { AnyOption } from '../../option-kinds.ts';
import { OPTION_NAMES, OPTIONS } from '../../option-list.ts';
import { PRESET_NAMES, PRESETS, type Rules, rulesWith } from '../../options.ts';
import { aeroplaneRules } from '../../rules.ts';
import type { State } from '../../state.ts';
import { type Chances, type Evaluator, outcomeOf } from '../evaluator.ts';

/** A state that awaits a roll, and the output that the network should learn for it. */
export interface Example {
  readonly state: State;
  readonly target: Chances;
}

/** How much of a target comes from the rest of the game, rather than from the next position alone: TD(λ). */
const LAMBDA = 0.75;
/** Limits a game's length, because an untrained network may never finish. */
const MAX_ROLLS = 1500;

/** How many games in a hundred are played under which rules. A one-die game has about twice as many positions. */
const RULE_SHARES: readonly (readonly [share: number, rules: (random: Random) => Rules])[] = [
  [64, () => PRESETS['two-dice']],
  [3, () => PRESETS.classic],
  [8, () => PRESETS.family],
  [6, () => ({ ...PRESETS['two-dice'], teams: true })],
  [3, () => ({ ...PRESETS.family, teams: true })],
  [16, randomRules],
];
const RULE_DRAWS = RULE_SHARES.flatMap(([share, rules]) => Array.from({ length: share }, () => rules));

/** Usually a full game at four seats, but smaller ones often enough for the network to learn them too. */
function randomStart(random: Random): State {
  const rules = pick(random, RULE_DRAWS)(random);
  const isFullGame = random.int(5) > 0;
  const colours = [...COLOURS];
  const empty = isFullGame || rules.teams ? 0 : random.int(3);
  for (let taken = 0; taken < empty; taken++) colours.splice(random.int(colours.length), 1);
  const planes = !isFullGame && random.int(4) === 0 ? 1 + random.int(3) : 4;
  return aeroplaneRules.begin(freshOpening(rules, colours, pick(random, colours), planes));
}

/** Plays one game against itself until there is a winner. The dice give enough exploration, so no move is random. */
export function selfPlay(evaluator: Evaluator, random: Random): Example[] {
  const rolls: { state: State; estimate: Chances; next: Chances }[] = [];
  let state = randomStart(random);
  evaluator.network.reset();
  while (!outcomeOf(state, 0) && rolls.length < MAX_ROLLS) {
    const estimate = evaluator.estimate(state);
    const rolled = apply(state, throwDice(state, random)).state;
    const best = rolled.awaiting === 'move' ? evaluator.best(rolled, 0) : null;
    rolls.push({ state, estimate, next: best?.chances ?? evaluator.estimate(rolled) });
    state = best?.after ?? rolled;
    while (state.awaiting === 'duel') state = apply(state, throwDice(state, random)).state;
  }

  // `next` averages over a battle's results, so later errors are propagated back without the luck of that battle.
  const laterError: Chances = [0, 0, 0, 0];
  return rolls.reverse().map(({ state: before, estimate, next }) => {
    const target: Chances = [0, 0, 0, 0];
    for (const seat of SEATS) {
      target[seat] = next[seat] + LAMBDA * laterError[seat];
      laterError[seat] = target[seat] - estimate[seat];
    }
    return { state: before, target };
  });
}

function randomValue(option: AnyOption, random: Random): unknown {
  if (option.kind === 'on-off') return random.int(2) === 0;
  if (option.kind === 'one-of') return pick(random, option.values);
  const members = option.values.filter(() => random.int(2) === 0);
  return members.length >= option.fewest ? members : randomValue(option, random);
}

/** Any preset, with each option drawn afresh half of the time. There are no props. */
export function randomRules(random: Random): Rules {
  const drawn = OPTION_NAMES.filter((name) => name !== 'props' && random.int(2) === 0);
  const options = Object.fromEntries(drawn.map((name) => [name, randomValue(OPTIONS[name], random)]));
  return rulesWith({ preset: pick(random, PRESET_NAMES), ...options });
}
