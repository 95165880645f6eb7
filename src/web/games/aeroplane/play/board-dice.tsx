import './dice.css';
import { t } from 'i18next';
import type { ReactNode } from 'react';
import { shorten } from '../../../../basics/text.ts';
import { COLOURS, seatOf } from '../../../../games/aeroplane/board.ts';
import type { DuelEvent } from '../../../../games/aeroplane/events.ts';
import { Lettering } from '../../../ui/flaps.tsx';
import { between, dicePlacesOf, type Point, SIZE, translate } from '../board/geometry.ts';
import { DieShape, type Throw } from './dice.tsx';

/** The last throw, lying near the thrower's hangar. Each die is on a mat of its owner's colour. */
export function ThrownDice({ thrown: { seat, dice }, tumbleMs }: { thrown: Throw; tumbleMs?: number }): ReactNode {
  const both = dicePlacesOf(seat);
  const places = dice.length === 1 ? [between(...both, 0.5)] : both;
  return (
    <g className="dice">
      {dice.map(({ face, owner }, index) => {
        const [x, y] = places[index] as Point;
        return (
          <g key={index} className={tumbleMs ? 'thrown-die rolling' : 'thrown-die'} data-colour={COLOURS[owner]}>
            <rect className="dice-mat" x={x - 0.92} y={y - 0.92} width={1.84} height={1.84} rx={0.46} />
            <rect className="dice-owner" x={x - 0.86} y={y - 0.86} width={1.72} height={1.72} rx={0.41} />
            <g
              className="thrown-die-place"
              style={{ transform: `translate(${x}px, ${y}px) scale(1)`, animationDuration: `${tumbleMs ?? 0}ms` }}
            >
              <g transform="scale(.075)">
                <DieShape face={face} tumbleMs={tumbleMs} />
              </g>
            </g>
          </g>
        );
      })}
    </g>
  );
}

const DUEL_NAME_LENGTH = 6;

/** Both dice of a duel, over the middle of the board. The log says the same in words. */
export function Duel({ duel, names, ms }: { duel: DuelEvent; names: readonly string[]; ms: number }): ReactNode {
  return (
    <g className="duel" transform={translate([SIZE / 2, SIZE / 2])}>
      <rect x={-4.5} y={-2.1} width={9} height={4.2} rx={0.6} />
      <Lettering size={0.8}>{t(duel.lost === null ? 'aeroplane.status.tie' : 'aeroplane.status.against')}</Lettering>
      {[duel.attacker, duel.defender].map((seat, index) => (
        <g
          key={seat}
          className={duel.lost !== null && seatOf(duel.lost) === seat ? 'duel-side beaten' : 'duel-side'}
          data-colour={COLOURS[seat]}
          transform={translate([index === 0 ? -2.65 : 2.65, 0])}
          style={{ animationDelay: `${ms}ms` }}
        >
          <rect x={-1.7} y={-1.95} width={3.4} height={3.9} rx={0.48} />
          <g transform="translate(0 -.45) scale(.115)">
            <DieShape face={duel.dice[index] as number} tumbleMs={ms} />
          </g>
          <g transform="translate(0 1.3)">
            <Lettering size={0.62}>{shorten(names[seat] ?? '', DUEL_NAME_LENGTH)}</Lettering>
          </g>
        </g>
      ))}
    </g>
  );
}
