import { useState } from 'react';
import type { Play } from '../../protocol/table.ts';
import { useObservable } from '../connection/observable.ts';
import { room } from '../connection/room.ts';
import { preferences } from '../device/preferences.ts';
import type { Comparison, Controls } from '../stage/game-view.ts';
import type { TableSession } from './session.ts';

interface Blunder {
  readonly comparison: Comparison;
  readonly loss: number;
  /** In the language of the moment. */
  explain(): string;
}

/** Null if the move is good enough, or if the coach cannot judge it, as it cannot a prop or a break. */
async function findBlunder({ view, table }: TableSession, play: Play, asked: string): Promise<Blunder | null> {
  const [coach, advice] = await Promise.all([
    view.loadCoach?.(),
    room.call('hint', { id: table.id, after: play.seq, asked }),
  ]);
  if (!coach || !advice.ok) return null;
  const [best] = advice.value;
  const played = advice.value.find(({ isAsked }) => isAsked);
  if (!best || !played || best.chance - played.chance < coach.blunder) return null;
  const comparison: Comparison = { worse: played.action, better: best.action, about: 'worse' };
  return { comparison, loss: best.chance - played.chance, explain: () => coach.explain(play.state, comparison) };
}

/** A move that the tutor has stopped. */
export interface HeldBlunder extends Blunder {
  takeBack(): void;
  playAnyway(): void;
}

export function useHasTutor({ view, table }: TableSession): boolean {
  return useObservable(preferences).tutor && view.loadCoach !== undefined && table.practice.length > 0 && !table.lesson;
}

/** In a practice game, the tutor checks each move before it is sent. There are no controls while it holds one. */
export function useTutor(
  session: TableSession,
  play: Play,
  controls: Controls | null,
): { controls: Controls | null; blunder: HeldBlunder | null } {
  const { view } = session;
  const isOn = useHasTutor(session);
  const [found, setFound] = useState<{ seq: number; intent: string; blunder: Blunder } | null>(null);
  if (!isOn || !controls || view.rules.awaitsChance?.(play.state)) return { controls, blunder: null };

  if (found?.seq === play.seq) {
    const takeBack = (): void => setFound(null);
    return { controls: null, blunder: { ...found.blunder, takeBack, playAnyway: () => controls.act(found.intent) } };
  }
  const act = async (intent: string): Promise<void> => {
    // A tutor that cannot be reached must not keep the player from moving.
    const blunder = await findBlunder(session, play, intent).catch(() => null);
    if (blunder) setFound({ seq: play.seq, intent, blunder });
    else controls.act(intent);
  };
  return { controls: { ...controls, act }, blunder: null };
}
