import { placesShown } from '../../../protocol/places.ts';
import type { Play } from '../../../protocol/table.ts';
import { showFactorOf } from '../../../protocol/table-queries.ts';
import type { StageProps } from '../game-view.ts';
import { type History, stateAt, useHistory } from './history.ts';
import { interruptionOf } from './interruption.ts';
import { botSeatsOf } from './names.ts';
import { useReactions } from './reactions.tsx';
import type { TableSession } from './session.ts';
import { usePlayback } from './use-playback.ts';

/** How many steps a browser may fall behind and still show each one. */
const MAX_LAG = 5;

interface ShownGame {
  readonly history: History;
  /** The board has caught up with the table. */
  readonly isLatest: boolean;
  readonly stage: Omit<StageProps, 'mine' | 'controls'>;
}

/** A table's game as far as this screen has shown it. */
export function useShownGame(session: TableSession, play: Play): ShownGame {
  const { view, table, names, preview } = session;
  const history = useHistory(view.rules, play);
  const factor = showFactorOf(table.pace, play.hurried);
  const { shown, showing } = usePlayback(view.rules, history, history.steps.length, factor, MAX_LAG);
  const past = history.steps.slice(0, shown);
  const isLatest = shown === history.steps.length;
  const stage = {
    state: stateAt(history, shown),
    past,
    showing,
    names,
    places: placesShown(view.rules, table, stateAt(history, shown), isLatest),
    bots: botSeatsOf(table.seats),
    reactions: useReactions(session, past),
    interruption: interruptionOf(session, play, isLatest),
    lesson: table.lesson,
    preview: isLatest && preview?.after === play.seq ? preview.choice : null,
  };
  return { history, isLatest, stage };
}
