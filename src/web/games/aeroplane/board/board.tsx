import './board.css';
import { t } from 'i18next';
import { type MouseEvent, type ReactNode, use } from 'react';
import { inSentence } from '../../../../basics/text.ts';
import { COLOURS, HANGAR, SEATS, type Seat } from '../../../../games/aeroplane/board.ts';
import { partnerOf } from '../../../../games/aeroplane/sides.ts';
import type { State } from '../../../../games/aeroplane/state.ts';
import { LooksContext } from '../../../stage/game-view.ts';
import { BotHead } from '../../../ui/bot-head.tsx';
import { Lettering } from '../../../ui/flaps.tsx';
import { Artwork } from './artwork.tsx';
import { centreOf, namePlateOf, type Point, SIZE, translate } from './geometry.ts';
import { Planes, type PlanesProps } from './planes.tsx';
import { SHAPES } from './token.tsx';
import { WallMarks } from './wall-marks.tsx';

interface BoardProps extends Omit<PlanesProps, 'state'> {
  readonly state: State | null;
  /** The text for screen readers. A board without one is hidden from them. */
  readonly label?: string;
  /** With names, the hangars also show whose turn it is. */
  readonly names?: readonly string[];
  /** By seat. Without them, the places are the order of finishing. */
  readonly places?: readonly (number | undefined)[];
  /** The seats whose name plates have the robot's face. */
  readonly bots?: readonly number[];
  /** The part to show, as a view box. */
  readonly crop?: string;
  /** Makes the artwork paler, for a small board. */
  readonly pale?: boolean;
  readonly underPlanes?: ReactNode;
  readonly children?: ReactNode;
  onTap?(point: Point): void;
}

const MARGIN = 0.25;

function pointOf({ clientX, clientY, currentTarget }: MouseEvent): Point {
  const { left, top, width } = currentTarget.getBoundingClientRect();
  const unit = width / (SIZE + 2 * MARGIN);
  return [(clientX - left) / unit - MARGIN, (clientY - top) / unit - MARGIN];
}

export function Board(props: BoardProps): ReactNode {
  const { state, label, names, places, bots, crop, pale, underPlanes, children, onTap, ...planes } = props;
  return (
    <svg
      className={pale ? 'board pale' : 'board'}
      viewBox={crop ?? `${-MARGIN} ${-MARGIN} ${SIZE + 2 * MARGIN} ${SIZE + 2 * MARGIN}`}
      data-print={use(LooksContext).board}
      role="img"
      aria-label={label}
      aria-hidden={label ? undefined : true}
      onClick={onTap && ((event) => onTap(pointOf(event)))}
    >
      <Artwork />
      {state &&
        SEATS.map((seat) => (
          <HangarSign
            key={seat}
            state={state}
            seat={seat}
            name={names?.[seat]}
            isBot={bots?.includes(seat)}
            place={places ? places[seat] : state.ranking.indexOf(seat) + 1}
          />
        ))}
      {state && <WallMarks state={state} moving={planes.motion?.planes} />}
      {underPlanes}
      {state && <Planes state={state} {...planes} />}
      {children}
    </svg>
  );
}

/** A name plate holds about this many Latin letters, or half as many Chinese ones. */
const PLATE_WIDTH = 11;

/** The robot's face takes the room of this many letters. */
const FACE_WIDTH = 3;

function fitPlate(name: string, room: number): string {
  const widthOf = (text: string): number => [...text].reduce((sum, mark) => sum + (/[ -ɏ]/.test(mark) ? 1 : 2), 0);
  const letters = [...name];
  if (widthOf(name) <= room) return name;
  while (widthOf(letters.join('')) > room - 2) letters.pop();
  return `${letters.join('')}…`;
}

interface HangarSignProps {
  readonly place?: number;
  readonly state: State;
  readonly seat: Seat;
  readonly name?: string;
  readonly isBot?: boolean;
}

/** The partner's colour around a hangar, and its shape on both sides. */
function PartnerMarks({ partner, centre: [x, y] }: { partner: Seat; centre: Point }): ReactNode {
  return (
    <g data-colour={COLOURS[partner]} transform={translate([x, y])}>
      <rect className="hangar-partner-rim" x={-1.8} y={-1.8} width={3.6} height={3.6} rx={0.3} />
      {[-1.7, 1.7].map((offset) => (
        <path
          key={offset}
          className="hangar-partner"
          d={SHAPES[partner]}
          transform={`translate(${offset} .52) scale(.62)`}
        />
      ))}
    </g>
  );
}

function HangarSign({ state, seat, name, isBot, place: given }: HangarSignProps): ReactNode {
  const [x, y] = centreOf(seat, HANGAR);
  if (!state.seats.includes(seat)) {
    return <rect className="hangar-closed" x={x - 1.95} y={y - 1.95} width={3.9} height={3.9} rx={0.35} />;
  }
  if (name === undefined) return null;
  const partner = partnerOf(state.rules, seat);
  // Partners have no places of their own.
  const place = partner === null ? given : undefined;
  const hasFace = isBot && !place;
  const text = place ? `${t('table.place', { count: place, ordinal: true })} ${inSentence(name)}` : name;
  const active = state.awaiting !== 'over' && state.turn === seat;
  return (
    <g className={active ? 'hangar-sign active' : 'hangar-sign'} data-colour={COLOURS[seat]}>
      {state.props?.parachutes[seat] && (
        <path
          className="hangar-parachute"
          d="M-.26 0a.26 .26 0 0 1 .52 0zL0 .34L.26 0"
          transform={translate([x, y + 0.36])}
        />
      )}
      {partner !== null && <PartnerMarks partner={partner} centre={[x, y]} />}
      {active && <rect className="hangar-ring" x={x - 1.9} y={y - 1.9} width={3.8} height={3.8} rx={0.35} />}
      <g transform={translate(namePlateOf(seat))}>
        {active && <rect className="hangar-plate" x={-1.72} y={-0.38} width={3.44} height={0.78} rx={0.2} />}
        {hasFace && (
          <g transform="translate(-1.14 0) scale(.044)">
            <BotHead />
          </g>
        )}
        <g transform={hasFace ? 'translate(.52 0)' : undefined}>
          <Lettering size={0.62}>{fitPlate(text, PLATE_WIDTH - (hasFace ? FACE_WIDTH : 0))}</Lettering>
        </g>
      </g>
    </g>
  );
}
