import { lazy, type ReactNode, Suspense, useEffect, useMemo } from 'react';
import type { Event } from '../../../../games/aeroplane/events.ts';
import { showTimeOf } from '../../../../games/aeroplane/timing.ts';
import { type Effect, playEffect } from '../../../ui/sound/effects.ts';
import { Board } from '../board/board.tsx';
import { centreOf, translate } from '../board/geometry.ts';
import { MoveMarks, TargetRing, Trail } from '../board/trail.tsx';
import { describePosition } from '../words.ts';
import { Duel, ThrownDice } from './board-dice.tsx';
import { type AeroplaneProps, chooserOf, readPreview } from './chooser.ts';
import { Destinations } from './destinations.tsx';
import { lastThrow } from './dice.tsx';
import { EventMark, EventWord, ReactionBubble } from './event-marks.tsx';
import { type Frame, useFrame } from './frames.ts';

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

const SOUNDS: Readonly<Partial<Record<Event['type'], Effect>>> = {
  roll: 'dice',
  launch: 'jump',
  move: 'step',
  jump: 'jump',
  fly: 'flight',
  blown: 'flight',
  sweep: 'fall',
  capture: 'fall',
  crash: 'fall',
  recall: 'fall',
  stack: 'stack',
  land: 'land',
  duel: 'duel',
  prop: 'prop',
  parachute: 'prop',
};

function soundOf({ event, motion, settling }: Frame): Effect | undefined {
  if (settling) return undefined;
  // A duel's second frame is the loser leaving, if there is one.
  if (event.type === 'duel' && motion) return event.lost === null ? undefined : 'fall';
  return SOUNDS[event.type];
}

function useFrameSounds(frame: Frame | null): void {
  useEffect(() => {
    const effect = frame && soundOf(frame);
    if (effect) playEffect(effect);
  }, [frame]);
}
