// What makes a capture, a flight, a battle and a landing stand out: a mark where it happens, and a word in the middle.
import './event-marks.css';
import { t } from 'i18next';
import type { ReactNode } from 'react';
import { COLOURS, HANGAR, LANDING, type Seat } from '../../../../games/aeroplane/board.ts';
import type { Event } from '../../../../games/aeroplane/events.ts';
import type { State } from '../../../../games/aeroplane/state.ts';
import type { Reaction } from '../../../stage/game-view.ts';
import { Lettering } from '../../../ui/flaps.tsx';
import { centreOf, type Point, pointsAttribute, SIZE, translate } from '../board/geometry.ts';
import { radialPolygon, STAR } from '../board/token.tsx';
import type { Frame } from './frames.ts';

const BURST = radialPolygon(20, (corner) => (corner % 2 ? 0.55 : 1.15));
const SPARKS = [0, 1, 2, 3, 4, 5, 6, 7].map((index) => index * 45);

function Burst({ at }: { at: Point }): ReactNode {
  return (
    <g transform={translate(at)}>
      <path className="event-burst" d={BURST} />
    </g>
  );
}

/** Drawn under the planes. `after` is the state at the end of the action. */
export function EventMark({ frame, after }: { frame: Frame; after: State }): ReactNode {
  const { event, scene, origin } = frame;
  switch (event.type) {
    case 'sweep':
    case 'capture':
    case 'crash':
    case 'duel':
      return origin && <Burst at={origin} />;
    case 'battle':
      return after.battle && <Burst at={centreOf(scene.turn, after.battle.square)} />;
    case 'fly': {
      const ends = [event.from, event.to].map((square) => centreOf(scene.turn, square));
      return (
        <path
          className="event-contrail"
          d={`M${pointsAttribute(ends)}`}
          pathLength={1}
          style={{ animationDuration: `${frame.ms}ms` }}
        />
      );
    }
    case 'land':
      return SPARKS.map((angle) => (
        <g key={angle} transform={`${translate(centreOf(scene.turn, LANDING))} rotate(${angle})`}>
          <path className="event-spark" d={STAR} />
        </g>
      ));
    default:
      return null;
  }
}

const WORDS = {
  sweep: 'hit',
  capture: 'hit',
  crash: 'crash',
  barred: 'wall',
  fly: 'fly',
  battle: 'battle',
  land: 'land',
  recall: 'recall',
} as const;

function wordFor(event: Event): (typeof WORDS)[keyof typeof WORDS] | undefined {
  if (event.type === 'move') return event.cutShortBy === 'wall' ? 'wall' : undefined;
  return WORDS[event.type as keyof typeof WORDS];
}

/** No plane ever rests in the middle of the board, so the word covers none. */
export function EventWord({ frame: { event, scene } }: { frame: Frame }): ReactNode {
  const word = wordFor(event);
  if (!word) return null;
  return (
    <g key={event.type} data-colour={COLOURS[scene.turn]} transform={translate([SIZE / 2, SIZE / 2])}>
      <g className="event-word">
        <rect x={-1.7} y={-0.62} width={3.4} height={1.24} rx={0.3} />
        <Lettering size={0.74}>{t(`aeroplane.event.${word}`)}</Lettering>
      </g>
    </g>
  );
}

/** A speech bubble on a seat's hangar. */
export function ReactionBubble({ seat, emote }: Reaction): ReactNode {
  const [x, y] = centreOf(seat as Seat, HANGAR);
  return (
    <g transform={translate([x, y + 0.45])}>
      <g className="reaction-bubble">
        <path d="M-.5-.87L-.95-1.45L-.85-.53A1 1 0 1 0-.5-.87z" />
        <Lettering size={1.25}>{emote}</Lettering>
      </g>
    </g>
  );
}
