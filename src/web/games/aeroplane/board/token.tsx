import './board.css';
import { memo, type ReactNode, use } from 'react';
import { COLOURS, type Seat } from '../../../../games/aeroplane/board.ts';
import { LooksContext } from '../../../stage/game-view.ts';
import { Lettering } from '../../../ui/flaps.tsx';
import { type Point, pointsAttribute } from './geometry.ts';

export function radialPolygon(corners: number, radiusOf: (corner: number) => number): string {
  const points = Array.from({ length: corners }, (_, corner): Point => {
    const angle = (2 * Math.PI * corner) / corners;
    return [radiusOf(corner) * Math.sin(angle), radiusOf(corner) * Math.cos(angle)];
  });
  return `M${pointsAttribute(points)}z`;
}

/** Each colour has its own shape, so that nobody has to tell them apart by colour: disc, hexagon, square and cog. */
export const SHAPES = [
  'M-.44 0a.44 .44 0 1 0 .88 0a.44 .44 0 1 0-.88 0z',
  radialPolygon(6, () => 0.46),
  'M-.3-.39h.6q.09 0 .09 .09v.6q0 .09-.09 .09h-.6q-.09 0-.09-.09v-.6q0-.09 .09-.09z',
  radialPolygon(16, (corner) => (corner % 2 ? 0.385 : 0.46)),
] as const;

/** Seen from above, nose to the right, one unit long. */
export const PLANE_PATH =
  'M.5 0Q.44-.1 .3-.1H.18L-.08-.47H-.2L-.12-.1H-.28L-.38-.23H-.47L-.42 0L-.47 .23H-.38L-.28 .1H-.12L-.2 .47H-.08L.18 .1H.3Q.44 .1 .5 0z';

const LIVERY_PATHS: Readonly<Record<string, string>> = {
  paper: 'M.5 0L-.36-.38L-.22-.04H.1V.04H-.22L-.36 .38z',
  rocket: 'M.52 0Q.25-.2-.12-.16L-.38-.34L-.3-.1H-.36L-.52 0L-.36 .1H-.3L-.38 .34L-.12 .16Q.25 .2 .52 0z',
};

export const STAR = radialPolygon(10, (corner) => (corner % 2 ? 0.3 : 0.13));

interface TokenProps {
  readonly seat: Seat;
  readonly number?: number;
  readonly heading?: number;
  /** How many planes are in the stack. */
  readonly height?: number;
  /** How many separate planes lie in the pile that this one tops. */
  readonly pile?: number;
  readonly faceDown?: boolean;
}

/** A playing piece, one unit across and centred on the origin. */
export const Token = memo(function Token(props: TokenProps): ReactNode {
  const { seat, number, heading = -45, height = 1, pile = 1, faceDown } = props;
  const shape = SHAPES[seat];
  const livery = use(LooksContext).liveries?.[seat];
  const planePath = LIVERY_PATHS[livery ?? ''] ?? PLANE_PATH;
  return (
    <g className={faceDown ? 'token face-down' : 'token'} data-colour={COLOURS[seat]} data-livery={livery}>
      <path className="token-edge" d={shape} transform={`translate(0 ${height > 1 ? 0.15 : 0.05})`} />
      {height > 1 && <path className="token-rim" d={shape} transform="translate(0 .11)" />}
      <path className="token-edge" d={shape} />
      <path className="token-face" d={shape} />
      {faceDown ? (
        <path className="token-star" d={STAR} />
      ) : (
        <path className="token-plane" d={planePath} style={{ transform: `rotate(${heading}deg) scale(.76)` }} />
      )}
      {number !== undefined && !faceDown && pile === 1 && (
        <CircleLabel className="token-number" point={[0.31, 0.31]} radius={0.2} text={`${number}`} />
      )}
      {height > 1 && <CircleLabel className="token-height" point={[0.3, -0.32]} radius={0.25} text={`×${height}`} />}
      {pile > 1 && <CircleLabel className="token-pile" point={[0.3, -0.32]} radius={0.25} text={`${pile}`} />}
    </g>
  );
});

interface CircleLabelProps {
  readonly className: string;
  readonly point: Point;
  readonly radius: number;
  readonly text: string;
}

/** By the length of the text, as a multiple of the circle's radius. */
const LETTER_SIZES = [0, 1.9, 1.45];

export function CircleLabel({ className, point, radius, text }: CircleLabelProps): ReactNode {
  return (
    <g className={className} transform={`translate(${point.join(' ')})`}>
      <circle r={radius} />
      <Lettering size={radius * (LETTER_SIZES[text.length] ?? 1.1)}>{text}</Lettering>
    </g>
  );
}

/** A token as an inline icon. */
export function TokenIcon(props: TokenProps): ReactNode {
  return (
    <svg className="token-icon" viewBox="-.6 -.6 1.2 1.25" aria-hidden="true">
      <Token {...props} />
    </svg>
  );
}
