import type { ComponentType, ReactNode } from 'react';

export type Column = readonly [heading: string, figureOf: (seat: number) => ReactNode];

interface SeatFiguresProps {
  readonly seats: readonly number[];
  readonly names: readonly string[];
  readonly Badge: ComponentType<{ seat: number }>;
  readonly columns: readonly Column[];
}

/** A table in a coach's report, with a row for each seat. */
export function SeatFigures({ seats, names, Badge, columns }: SeatFiguresProps): ReactNode {
  return (
    <table className="figures">
      <thead>
        <tr>
          <td />
          {columns.map(([heading]) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {seats.map((seat) => (
          <tr key={seat}>
            <th scope="row">
              <Badge seat={seat} />
              <span className="clip">{names[seat]}</span>
            </th>
            {columns.map(([heading, figureOf]) => (
              <td key={heading}>{figureOf(seat)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
