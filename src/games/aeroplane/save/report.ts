import type { Report as AnyReport } from '../../files/report.ts';

/** In the order in which problems are listed. */
export const CODES = [
  'too-large',
  'syntax',
  'format',
  'version',
  'rules',
  'player-count',
  'route-length',
  'landing-point',
  'dice-count',
  'position',
  'action',
] as const;

export type SaveCode = (typeof CODES)[number];

export type Report = AnyReport<SaveCode>;
