import { useState } from 'react';
import { actorOf, type GameRules } from '../../../games/game.ts';
import type { Play } from '../../../protocol/table.ts';
import type { Played } from '../game-view.ts';

export interface History {
  readonly actions: readonly string[];
  readonly start: unknown;
  readonly steps: readonly Played[];
}

export function stateAt({ start, steps }: History, count: number): unknown {
  return steps[count - 1]?.after ?? start;
}

/** Steps that have not changed keep their identity, so that a running animation is not restarted. */
function extend(rules: GameRules, known: History, { actions, stoodIn, placings }: Play): History {
  const diverges = known.actions.findIndex((action, index) => action !== actions[index]);
  const steps = known.steps.slice(0, diverges < 0 ? undefined : diverges);
  for (const action of actions.slice(steps.length)) {
    const before = steps.at(-1)?.after ?? known.start;
    const { state: after, events } = rules.apply(before, action);
    const seat = actorOf(rules, before, action);
    steps.push({
      action,
      seat,
      place: placings.find((placing) => placing.seat === seat)?.place,
      before,
      after,
      events,
      byStandIn: stoodIn.includes(steps.length),
    });
  }
  return { actions, start: known.start, steps };
}

/** Every step of one table's game. */
export function useHistory(rules: GameRules, play: Play): History {
  const [known, remember] = useState<History>(() =>
    extend(rules, { actions: [], start: rules.begin(play.opening), steps: [] }, play),
  );
  if (known.actions === play.actions) return known;
  const history = extend(rules, known, play);
  remember(history);
  return history;
}
