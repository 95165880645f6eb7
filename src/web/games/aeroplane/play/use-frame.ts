import { useLayoutEffect, useMemo, useState } from 'react';
import type { Event } from '../../../../games/aeroplane/events.ts';
import type { State } from '../../../../games/aeroplane/state.ts';
import type { Showing } from '../../../shell/game-view.ts';
import { type Frame, framesOf } from './frames.ts';

/** The frame of `showing` that is due now, or null when nothing is being shown. */
export function useFrame(showing: Showing<State, Event> | null): Frame | null {
  const frames = useMemo(
    () => showing && framesOf(showing.played.before, showing.played.events, showing.factor),
    [showing],
  );
  const [reached, setReached] = useState({ frames, index: 0 });

  useLayoutEffect(() => {
    // Every timer counts from the start, so that a slow device drops frames instead of running late.
    let due = 0;
    const timers = (frames ?? []).slice(0, -1).map(({ ms }, index) => {
      due += ms;
      return setTimeout(() => setReached({ frames, index: index + 1 }), due);
    });
    return () => timers.forEach(clearTimeout);
  }, [frames]);

  return frames?.[reached.frames === frames ? reached.index : 0] ?? null;
}
