// The parts that small pictures of rules are made of. A picture has a row of four squares, numbered from 0.
import './sketch.css';
import type { ReactNode } from 'react';
import type { Seat } from '../../../../games/aeroplane/board.ts';
import { Lettering } from '../../../ui/flaps.tsx';
import { STAR, Token } from '../board/token.tsx';
import { WallFrame } from '../board/wall-marks.tsx';
import { DieShape } from '../play/dice.tsx';

const UPPER_ROW = -1.08;

export function Sketch({ children }: { children: ReactNode }): ReactNode {
  return (
    <svg className="sketch" viewBox="-.7 -1.75 4.4 2.5" aria-hidden="true">
      {children}
    </svg>
  );
}

/** With `landing`, that square is the landing point, and the row ends there. */
export function Squares({ landing }: { landing?: number }): ReactNode {
  return [0, 1, 2, 3].slice(0, (landing ?? 3) + 1).map((at) => (
    <g key={at} transform={`translate(${at} 0)`}>
      <rect className="sketch-square" x={-0.47} y={-0.47} width={0.94} height={0.94} rx={0.14} />
      {at === landing && <path className="sketch-star" d={STAR} transform="scale(1.3)" />}
    </g>
  ));
}

interface PieceProps {
  readonly at: number;
  readonly seat?: Seat;
  readonly height?: number;
  readonly pile?: number;
  /** Draws it above the squares. */
  readonly up?: boolean;
  readonly wall?: boolean;
  readonly sentBack?: boolean;
}

export function Piece({ at, seat = 0, height, pile, up, wall, sentBack }: PieceProps): ReactNode {
  return (
    <g transform={`translate(${at} ${up ? UPPER_ROW : 0})`}>
      {wall && <WallFrame />}
      <Token seat={seat} heading={0} height={height} pile={pile} />
      {sentBack && <path className="sketch-line sketch-cross" d="M-.4-.4L.4 .4M.4-.4L-.4 .4" />}
    </g>
  );
}

/** A curve over the squares. A `lift` of 1 is as high as the picture allows. */
export function Arrow({
  from,
  to,
  lift = 0.7,
  dashed,
}: {
  from: number;
  to: number;
  lift?: number;
  dashed?: boolean;
}): ReactNode {
  const top = -0.6 - 1.3 * lift;
  return (
    <>
      <path
        className={dashed ? 'sketch-line dashed' : 'sketch-line'}
        d={`M${from} -.6C${from} ${top} ${to} ${top} ${to} -.7`}
      />
      <path className="sketch-head" d={`M${to} -.5l-.2-.3h.4z`} />
    </>
  );
}

export function Face({ at, face, up = true }: { at: number; face: number; up?: boolean }): ReactNode {
  return (
    <g transform={`translate(${at} ${up ? UPPER_ROW : 0}) scale(.042)`}>
      <DieShape face={face} />
    </g>
  );
}

export function Sign({ at, up = true, children }: { at: number; up?: boolean; children: string }): ReactNode {
  return (
    <g className="sketch-sign" transform={`translate(${at} ${up ? UPPER_ROW : 0})`}>
      <Lettering size={0.95}>{children}</Lettering>
    </g>
  );
}
