import { type ReactNode, useMemo } from 'react';
import type { Event } from '../../../../games/pool/events.ts';
import type { State } from '../../../../games/pool/state.ts';
import type { Showing } from '../../../shell/game-view.ts';
import type { Playback } from '../table/animation.ts';
import { Table } from '../table/table.tsx';
import { gameCueOf, type PoolProps } from './game-cue.ts';
import { readPreview, readSuggestion } from './preview.ts';
import { ballRailOf, scoreRailOf } from './rails.tsx';

/** The table of a game in play, with the shot that is being aimed or shown. */
export function TableBoard(props: PoolProps): ReactNode {
  const { state, showing, names, reactions = [] } = props;
  const playback = useMemo(() => playbackOf(showing), [showing]);
  return (
    <Table
      rails={[ballRailOf(state), scoreRailOf(state)]}
      balls={state.balls}
      playback={playback}
      cue={gameCueOf(props)}
      othersAim={readSuggestion(state, props.suggestion) ?? readPreview(state, props.preview)}
    >
      <div className="pool-reactions" aria-hidden="true">
        {reactions.map(({ seat, emote }) => (
          <p key={seat} className="paper">
            <bdi>{names[seat]}</bdi> <span>{emote}</span>
          </p>
        ))}
      </div>
    </Table>
  );
}

function playbackOf(showing: Showing<State, Event> | null): Playback | null {
  const event = showing?.played.events[0];
  if (!showing || event?.type !== 'shot') return null;
  return { balls: showing.played.before.balls, shot: event.shot, outcome: event.outcome, factor: showing.factor };
}
