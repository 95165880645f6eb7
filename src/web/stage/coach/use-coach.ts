import { use, useEffect, useState } from 'react';
import type { Progress } from '../../../protocol/coaching.ts';
import { room } from '../../connection/room.ts';
import { orToast } from '../../ui/toasts.tsx';
import type { CoachView, GameView } from '../game-view.ts';

const loading = new WeakMap<GameView, Promise<CoachView>>();

/** Suspends until the coach's view has loaded. The game must have one. */
export function useCoach(view: GameView): CoachView {
  const coach = loading.get(view) ?? (view.loadCoach?.() as Promise<CoachView>);
  loading.set(view, coach);
  return use(coach);
}

/** A move that has not been played, as the log would tell it. */
export function describeMove(view: GameView, before: unknown, action: string, names: readonly string[]): string {
  const { state: after, events } = view.rules.apply(before, action);
  return view.describe({ action, seat: view.rules.toAct(before) ?? 0, before, after, events }, names);
}

/** A player's progress. While the screen is open, the room reviews their latest games one after another. */
export function useProgress(player: string, game: string): { progress: Progress | null; isReviewing: boolean } {
  const [progress, setProgress] = useState<Progress | null>(null);
  const [isReviewing, setIsReviewing] = useState(true);
  useEffect(() => {
    let isWanted = true;
    const catchUp = async (): Promise<void> => {
      const answer = await orToast(room.call('progress', { id: player, game }));
      if (!isWanted || !answer) return;
      setProgress(answer);
      if (answer.unreviewed === 0) return;
      if (await orToast(room.call('reviewNextGame', { id: player, game }))) await catchUp();
    };
    void catchUp().then(() => isWanted && setIsReviewing(false));
    return () => {
      isWanted = false;
    };
  }, [player, game]);
  return { progress, isReviewing };
}
