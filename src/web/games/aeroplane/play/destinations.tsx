import { type ReactNode, useMemo } from 'react';
import { endOf } from '../../../../games/aeroplane/events.ts';
import type { State } from '../../../../games/aeroplane/state.ts';
import { Lettering } from '../../../ui/flaps.tsx';
import { between, translate } from '../board/geometry.ts';
import { CircleLabel } from '../board/token.tsx';
import { calloutsOf, type Destination, markedDestinations } from './callouts.ts';
import { type Chooser, hoverHandlers } from './chooser.ts';

/** Every square that the roll can reach. Once a piece is picked, its own squares show their counts and arithmetic. */
export function Destinations({ state, chooser }: { state: State; chooser: Chooser }): ReactNode {
  const { cells, picked, current, previews } = chooser;
  const callouts = useMemo(() => calloutsOf(state, cells, picked), [state, cells, picked]);
  const ghosts = previews.map(({ events }) => endOf(events));
  const handlers = ({ cells: [first, ...others] }: Destination): object => {
    const cell = others.find((other) => other === current) ?? first;
    // Before a piece is picked there is no hover, because it would pick one and hide the other pieces' squares.
    return picked === null ? {} : hoverHandlers(chooser, cell);
  };
  const classOf = (base: string, { cells: leading }: Destination): string =>
    current && leading.includes(current) ? `${base} current` : base;

  return (
    <g>
      {callouts.map(({ square, anchor, box }) => {
        const length = Math.hypot(box.point[0] - anchor[0], box.point[1] - anchor[1]);
        const [x, y] = between(anchor, box.point, 0.42 / length);
        return <line key={square} className="callout-line" x1={x} y1={y} x2={box.point[0]} y2={box.point[1]} />;
      })}
      {markedDestinations(state, cells, picked).map((destination) => {
        const { square, anchor, occupied } = destination;
        const count = `+${destination.cells[0].stepCount?.count}`;
        return (
          <g
            key={square}
            className={classOf('destination', destination)}
            data-square={square}
            {...handlers(destination)}
          >
            <circle className="destination-reach" r={0.55} transform={translate(anchor)} />
            {occupied && picked === null && (
              <circle className="destination-ring" r={0.82} transform={translate(anchor)} />
            )}
            {!occupied && picked === null && (
              <CircleLabel className="destination-dot" point={anchor} radius={0.19} text="" />
            )}
            {!occupied && picked !== null && !ghosts.includes(square) && (
              <CircleLabel className="destination-dot" point={anchor} radius={0.36} text={count} />
            )}
          </g>
        );
      })}
      {callouts.map((callout) => {
        const { point, width, height } = callout.box;
        return (
          <g
            key={callout.square}
            className={classOf('callout', callout)}
            transform={translate(point)}
            {...handlers(callout)}
          >
            <rect x={-width / 2} y={-height / 2} width={width} height={height} rx={height / 2} />
            <Lettering size={0.6}>{callout.text}</Lettering>
          </g>
        );
      })}
    </g>
  );
}
