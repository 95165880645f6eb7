import type { Random } from '../../../basics/random.ts';
import type { Level } from '../../game.ts';
import type { Choice } from '../notation.ts';
import type { State } from '../state.ts';
import { rookie } from './rookie.ts';

/** Chooses when a move is awaited. Its randomness is for variety only: no bot sees future dice. */
export type Bot = (state: State, random: Random) => Choice;

/** `rookie` stands in for the levels that have no player of their own yet. */
export const BOTS: Readonly<Record<Level, Bot>> = { rookie, pilot: rookie, ace: rookie };
