import '../setup/setup-options.css';
import { t } from 'i18next';
import type { ReactNode } from 'react';
import {
  allowsStack,
  HANGAR,
  LANDING,
  numberOf,
  planesOf,
  type Seat,
  type Square,
} from '../../../../games/aeroplane/board.ts';
import { placeOfSquare } from '../../../../games/aeroplane/position.ts';
import { planesOn, type State, squareOf } from '../../../../games/aeroplane/state.ts';
import type { Occupant } from '../../../../games/game.ts';
import { Segments, Switch } from '../../../ui/fields.tsx';
import { TokenIcon } from '../board/token.tsx';
import { colourName, pieceName } from '../words.ts';
import { type EditorPosition, ROUTE, withPairStacked, withPlane } from './editor-position.ts';

const OCCUPANTS = {
  human: { kind: 'human' },
  bot: { kind: 'bot', level: 'rookie' },
  empty: { kind: 'empty' },
} as const satisfies Record<Occupant['kind'], Occupant>;

interface EditorSeatProps {
  readonly seat: Seat;
  readonly position: EditorPosition;
  readonly state: State;
  onChange(position: EditorPosition): void;
}

function shortName(square: Square): string {
  if (square === HANGAR) return t('editor.hangar');
  return square === LANDING ? t('editor.done') : `${square}`;
}

/** One colour's seat, planes and stacks. Everything that can be done on the board can be done here by keyboard. */
export function EditorSeat({ seat, position, state, onChange }: EditorSeatProps): ReactNode {
  const { kind } = position.occupants[seat] as Occupant;
  const pairs = planesOf(seat)
    .filter((plane) => state.rules.stacking === 'choice' && allowsStack(squareOf(state, plane)))
    .flatMap((plane) =>
      planesOn(state, seat, squareOf(state, plane))
        .filter((other) => other > plane)
        .map((other) => [plane, other] as const),
    );
  return (
    <div className="seat-fields editor-seat">
      <TokenIcon seat={seat} />
      <Segments
        label={colourName(seat)}
        hideLabel
        options={Object.keys(OCCUPANTS) as Occupant['kind'][]}
        value={kind}
        show={(option) => t(`setup.seat.${option}`)}
        onChange={(option) => onChange({ ...position, occupants: position.occupants.with(seat, OCCUPANTS[option]) })}
      />
      {kind !== 'empty' && (
        <div className="editor-planes">
          {planesOf(seat).map((plane) => (
            <label key={plane}>
              <TokenIcon seat={seat} number={numberOf(plane)} />
              <select
                className="input"
                aria-label={`${colourName(seat)}, ${pieceName([plane])}`}
                value={squareOf(state, plane)}
                onChange={({ target }) => onChange(withPlane(position, plane, placeOfSquare(Number(target.value))))}
              >
                {ROUTE.map((square) => (
                  <option key={square} value={square}>
                    {shortName(square)}
                  </option>
                ))}
              </select>
            </label>
          ))}
        </div>
      )}
      {pairs.map((pair) => (
        <Switch
          key={pair.join()}
          label={`${colourName(seat)}, ${pieceName(pair)}`}
          checked={state.leaders[pair[0]] === state.leaders[pair[1]]}
          onChange={(stacked) => onChange(withPairStacked(position, pair, stacked))}
        />
      ))}
    </div>
  );
}
