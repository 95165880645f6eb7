import type { ReactNode } from 'react';

/** The head of the workshop's robot, between its two launchers. It is 24 units wide and centred on the origin. */
export function BotHead(): ReactNode {
  return (
    <g className="bot-head" fill="#dfe6ee" stroke="#17202e" strokeWidth={1.2} strokeLinejoin="round">
      <path d="M-12-8h5v8h-5zM7-8h5v8h-5z" fill="#9fb0c3" />
      <path d="M-4-7h8l4 4v7l-4 4h-8l-4-4v-7z" />
      <rect x={-6} y={-3.4} width={12} height={5.4} rx={2.7} fill="#17202e" stroke="none" />
      <path d="M-2.8-1.2v1M2.8-1.2v1" stroke="#5ff0ff" strokeWidth={2.4} strokeLinecap="round" />
      <path d="M-2.6 4.2q2.6 2 5.2 0" fill="none" strokeLinecap="round" />
    </g>
  );
}

export function BotHeadIcon(): ReactNode {
  return (
    <svg className="bot-head-icon" viewBox="-13 -9 26 18" width={26} height={18} aria-hidden="true">
      <BotHead />
    </svg>
  );
}
