import { t } from 'i18next';
import { Fragment, type ReactNode, useMemo } from 'react';
import { GROUPS, objectBalls } from '../../../../games/pool/balls.ts';
import type { Event } from '../../../../games/pool/events.ts';
import { racksToWin } from '../../../../games/pool/match.ts';
import type { State, Team } from '../../../../games/pool/state.ts';
import type { Showing } from '../../../stage/game-view.ts';
import { Badge, BallTray, ballsLeftFor, RacksWon } from '../small-views.tsx';
import type { Playback } from '../table/animation.ts';
import { type Rail, Table } from '../table/table.tsx';
import { gameCueOf, type PoolProps } from './game-cue.ts';
import { readPreview, readSuggestion } from './preview.ts';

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
      othersAim={
        readSuggestion(state, props.suggestion ?? props.comparison?.better) ?? readPreview(state, props.preview)
      }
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

/** The balls that are left: each team's on a half of their own, and in 9-ball the shared ones, with the fouls. */
function ballRailOf(state: State): Rail {
  if (state.rules.game === 'nine-ball') {
    const fouls = state.fouls.map(
      (count, team) =>
        count > 0 && (
          <Fragment key={team}>
            <Badge seat={team} />
            <span className="rail-fouls">{t('pool.fouls', { count })}</span>
          </Fragment>
        ),
    );
    return [<BallTray key="balls" balls={objectBalls(state.balls)} />, fouls];
  }
  if (state.solids === null) {
    return byTeam((team) => (
      <BallTray balls={GROUPS[team === 0 ? 'solids' : 'stripes'].filter((ball) => state.balls[ball])} />
    ));
  }
  return byTeam((team) => (
    <>
      <Badge seat={team} />
      <BallTray balls={ballsLeftFor(state, team)} />
    </>
  ));
}

/** The score of a match. */
function scoreRailOf(state: State): Rail {
  return byTeam(
    (team) =>
      racksToWin(state) > 1 && (
        <>
          <Badge seat={team} />
          <RacksWon state={state} team={team} />
        </>
      ),
  );
}

function byTeam(show: (team: Team) => ReactNode): Rail {
  return [show(0), show(1)];
}
