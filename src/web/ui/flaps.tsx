import './flaps.css';
import type { ReactNode } from 'react';

/** Short text as a departure board's split flaps, which turn over whenever it changes. */
export function Flaps({ text }: { text: string }): ReactNode {
  return (
    <span className="flaps" role="img" aria-label={text}>
      {[...text].map((letter, index) => (
        <span key={`${index}${letter}`} style={{ animationDelay: `${index * 35}ms` }}>
          {letter}
        </span>
      ))}
    </span>
  );
}

/** Browsers round small font sizes, so text in a drawing is set large and scaled down. */
export function Lettering({ size, children }: { size: number; children: ReactNode }): ReactNode {
  return (
    <text className="lettering" transform={`scale(${size / 100})`} y={35}>
      {children}
    </text>
  );
}
