import { lazy, type ReactNode, Suspense, useMemo } from 'react';
import { showTimeOf } from '../../../../games/aeroplane/timing.ts';
import { Board } from '../board/board.tsx';
import { centreOf, translate } from '../board/geometry.ts';
import { MoveMarks, TargetRing, Trail } from '../board/trail.tsx';
import { describePosition } from '../words.ts';
import { Duel, ThrownDice } from './board-dice.tsx';
import { type AeroplaneProps, chooserOf } from './chooser.ts';
import { Destinations } from './destinations.tsx';
import { EventMark, EventWord, ReactionBubble } from './event-marks.tsx';
import { lastThrow } from './last-throw.ts';
import { readPreview } from './preview.ts';
import { useFrameSounds } from './sounds.ts';
import { useFrame } from './use-frame.ts';

const ReasonMarks = lazy(() => import('../coach/reason-marks.tsx'));

/** The share of a duel's show time that its dice spend tumbling. */
const DUEL_TUMBLE_SHARE = 0.35;

/** The board of a game in play, with its dice, its animations and the move that is being tried. */
export function TableBoard(props: AeroplaneProps): ReactNode {
  const { state, past, showing, names, bots, reactions = [] } = props;
  const frame = useFrame(showing);
  // Not worded again for each frame of a move. `props` is new whenever the screen around the board is drawn.
  const label = useMemo(() => describePosition(props.state, props.names), [props]);
  useFrameSounds(frame);
  const chooser = chooserOf(props);
  const scene = frame?.scene ?? state;
  const shown = readPreview(state, props.suggestion ?? props.preview);
  const comparison = props.comparison ?? props.trial[0]?.comparison;
  const previews = comparison ? [] : (chooser?.previews ?? shown.options);
  const picked = props.preview ? shown.picked : undefined;
  const duel = frame?.event.type === 'duel' ? frame.event : null;
  const rollMs = frame?.event.type === 'roll' ? frame.ms : undefined;
  const dice = !duel && <ThrownDice key={past.length} thrown={lastThrow(props)} tumbleMs={rollMs} />;
  const reasonMarks = (layer: 'under' | 'over'): ReactNode => (
    <Suspense>{comparison && <ReasonMarks state={state} comparison={comparison} layer={layer} />}</Suspense>
  );

  return (
    <div className="stage-board">
      <Board
        state={scene}
        names={names}
        places={props.places}
        bots={bots}
        label={label}
        motion={frame?.motion}
        pickable={chooser?.cells.map(({ leader }) => leader) ?? (picked === undefined ? [] : [picked])}
        picked={chooser?.picked ?? picked}
        onTap={chooser?.tapBoard}
        underPlanes={
          <>
            {!rollMs && dice}
            {previews.map((option) => (
              <Trail key={option.line} {...option} />
            ))}
            {reasonMarks('under')}
            {showing && frame && <EventMark frame={frame} after={showing.played.after} />}
          </>
        }
      >
        {scene.battle && <TargetRing transform={translate(centreOf(scene.turn, scene.battle.square))} hostile />}
        {previews.map((option) => (
          <MoveMarks key={option.line} {...option} />
        ))}
        {chooser && !comparison && <Destinations state={state} chooser={chooser} />}
        {reasonMarks('over')}
        {rollMs ? dice : null}
        {frame && <EventWord frame={frame} />}
        {reactions.map((reaction) => (
          <ReactionBubble key={`${reaction.seat} ${reaction.emote}`} {...reaction} />
        ))}
        {showing && duel && (
          <Duel
            key={past.length}
            duel={duel}
            names={names}
            ms={showTimeOf(duel) * showing.factor * DUEL_TUMBLE_SHARE}
          />
        )}
      </Board>
    </div>
  );
}
