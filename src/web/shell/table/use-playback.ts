import { useLayoutEffect, useState } from 'react';
import type { GameRules } from '../../../games/game.ts';
import type { Showing } from '../game-view.ts';
import type { History } from './history.ts';

export interface Playback {
  /** How many steps have been shown in full. */
  readonly shown: number;
  readonly showing: Showing | null;
}

const CATCH_UP_FACTOR = 0.5;

/**
 * Follows `target` by showing one step at a time. A browser that has fallen behind hurries, and one that is more
 * than `maxLag` steps behind, or that nobody is looking at, jumps.
 */
export function usePlayback(
  rules: GameRules,
  { steps }: History,
  target: number,
  factor: number,
  maxLag: number,
): Playback {
  const [stored, store] = useState<Playback>({ shown: target, showing: null });

  const lag = target - stored.shown;
  const jumps = lag <= 0 || lag > maxLag || factor === 0 || document.hidden;
  const played = jumps ? undefined : steps[stored.shown];
  let playback = stored;
  if (!played && (lag !== 0 || stored.showing)) playback = { shown: target, showing: null };
  else if (played && played !== stored.showing?.played) {
    playback = { shown: stored.shown, showing: { played, factor: lag > 1 ? factor * CATCH_UP_FACTOR : factor } };
  }
  if (playback !== stored) store(playback);

  const { shown, showing } = playback;
  useLayoutEffect(() => {
    // When the bots are hurried, the step that is being shown is cut short as well.
    const time = showing && rules.showTime(showing.played.events) * Math.min(showing.factor, factor);
    const timer = time === null ? undefined : setTimeout(() => store({ shown: shown + 1, showing: null }), time);
    return () => clearTimeout(timer);
  }, [rules, shown, showing, factor]);
  return playback;
}
