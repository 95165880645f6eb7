import { useEffect } from 'react';
import { useObservable } from '../../connection/observable.ts';
import { preferences } from '../../device/preferences.ts';
import { mixer, sound } from './mixer.ts';
import { BAR_SECONDS, tonesOfBar } from './score.ts';

/** A timer is not exact enough to play notes. It only schedules the next bar on the audio clock, a little early. */
const LOOK_AHEAD_SECONDS = 0.6;

/** Outside the hook, so that the piece goes on from one game to the next. */
let bar = 0;

/** Plays for as long as the screen is shown and its tab is in front. */
export function useMusic(): void {
  const awake = useObservable(mixer);
  const wanted = useObservable(preferences).music > 0;
  useEffect(() => {
    if (!awake || !wanted) return;
    let due = 0;
    const timer = setInterval(() => {
      const now = awake.context.currentTime;
      if (document.hidden || due > now + LOOK_AHEAD_SECONDS) return;
      due = Math.max(due, now + 0.05);
      for (const tone of tonesOfBar(bar++)) sound(awake, 'music', tone, due);
      due += BAR_SECONDS;
    }, 250);
    return () => clearInterval(timer);
  }, [awake, wanted]);
}
