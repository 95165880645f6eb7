// Reads a save's rules, board and dice.
import * as v from 'valibot';
import type { Words } from '../../../basics/language.ts';
import { quote } from '../../../basics/text.ts';
import { isObject } from '../../files/tidy.ts';
import { COLOURS, LANDING } from '../board.ts';
import type { Dice } from '../dice.ts';
import { diceCount, type Rules, rulesWith } from '../options.ts';
import { RulesSchema } from '../setup.ts';
import { ColourSchema, FaceSchema } from './schema.ts';
import { type Report, SAVE_WORDS } from './words.ts';

const ROUTES = 'board.routeCells';

export function readRules(value: unknown, report: Report): Rules | null {
  if (!isObject(value)) return report.refuse('rules', 'rules', SAVE_WORDS.rules(value));
  const options = Object.entries(value).filter(([, option]) => option !== null) as [keyof Rules, unknown][];
  for (const [key, option] of options) {
    if (!v.is(RulesSchema.entries[key], option)) report.refuse('rules', `rules.${key}`, SAVE_WORDS.option(key, option));
  }
  return report.has('rules') ? null : rulesWith(Object.fromEntries(options));
}

export function checkBoard(board: unknown, report: Report): void {
  const { routeCells: cells, landingPoints: points } = isObject(board) ? board : ({} as Record<string, unknown>);
  if (isObject(cells)) checkRoutes(cells, report);
  else report.refuse('route-length', ROUTES, SAVE_WORDS.routeCells(cells));
  for (const cause of faultsInLandingPoints(points)) report.refuse('landing-point', 'board.landingPoints', cause);
}

function checkRoutes(cells: Readonly<Record<string, unknown>>, report: Report): void {
  const lengths = COLOURS.map((colour) => cells[colour]);
  if (lengths.every((length) => typeof length === 'number') && new Set(lengths).size > 1) {
    const listed = COLOURS.map((colour) => `${colour} ${quote(cells[colour])}`).join(', ');
    report.refuse('route-length', ROUTES, SAVE_WORDS.routesDiffer(listed));
    return;
  }
  for (const colour of COLOURS.filter((each) => cells[each] !== LANDING))
    report.refuse('route-length', `${ROUTES}.${colour}`, SAVE_WORDS.routeCells(cells[colour]));
}

function faultsInLandingPoints(points: unknown): Words[] {
  if (!Array.isArray(points)) return [SAVE_WORDS.landingPoints(points)];
  const missing = COLOURS.filter((colour) => !points.includes(colour));
  const unknown = points.filter((point) => !v.is(ColourSchema, point));
  return [...missing.map(SAVE_WORDS.noLandingPoint), ...unknown.map(SAVE_WORDS.colour)];
}

export function readDice(dice: unknown, rules: Rules | null, report: Report): Dice | null {
  if (!Array.isArray(dice)) return report.refuse('dice-count', 'dice', SAVE_WORDS.dice(dice));
  if (rules && dice.length !== diceCount(rules)) {
    report.refuse('dice-count', 'dice', SAVE_WORDS.diceCount(dice.length, diceCount(rules), rules.preset));
  }
  const bad = dice.findIndex((face) => !v.is(FaceSchema, face));
  return bad < 0 ? dice : report.refuse('position', 'dice', SAVE_WORDS.face(dice[bad]));
}
