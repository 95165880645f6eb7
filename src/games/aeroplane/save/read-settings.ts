// Reads a save's rules, board and dice.
import * as v from 'valibot';
import { quote } from '../../../basics/text.ts';
import { isObject } from '../../files/tidy.ts';
import { COLOURS, LANDING } from '../board.ts';
import type { Dice } from '../dice.ts';
import { diceCount, type Rules, rulesWith } from '../options.ts';
import { RulesSchema } from '../setup.ts';
import { ColourSchema, FaceSchema } from './schema.ts';
import type { Report } from './words.ts';
import { SAVE_WORDS } from './words.ts';

export function readRules(value: unknown, report: Report): Rules | null {
  if (!isObject(value)) return report.refuse('rules', 'rules', SAVE_WORDS.rules(value));
  const options = Object.entries(value).filter(([, option]) => option !== null) as [keyof Rules, unknown][];
  for (const [key, option] of options) {
    if (!v.is(RulesSchema.entries[key], option)) report.refuse('rules', `rules.${key}`, SAVE_WORDS.option(key, option));
  }
  return report.has('rules') ? null : rulesWith(Object.fromEntries(options));
}

export function checkBoard(board: unknown, report: Report): void {
  const { routeCells, landingPoints } = isObject(board) ? board : ({} as Record<string, unknown>);
  checkRoutes(routeCells, report);
  checkLandingPoints(landingPoints, report);
}

function checkRoutes(cells: unknown, report: Report): void {
  const place = 'board.routeCells';
  if (!isObject(cells)) {
    report.refuse('route-length', place, SAVE_WORDS.routeCells(cells));
    return;
  }
  const lengths = COLOURS.map((colour) => cells[colour]);
  if (lengths.every((length) => typeof length === 'number') && new Set(lengths).size > 1) {
    const listed = COLOURS.map((colour) => `${colour} ${quote(cells[colour])}`).join(', ');
    report.refuse('route-length', place, SAVE_WORDS.routesDiffer(listed));
    return;
  }
  for (const colour of COLOURS) {
    if (cells[colour] !== LANDING)
      report.refuse('route-length', `${place}.${colour}`, SAVE_WORDS.routeCells(cells[colour]));
  }
}

function checkLandingPoints(points: unknown, report: Report): void {
  const place = 'board.landingPoints';
  if (!Array.isArray(points)) {
    report.refuse('landing-point', place, SAVE_WORDS.landingPoints(points));
    return;
  }
  for (const colour of COLOURS) {
    if (!points.includes(colour)) report.refuse('landing-point', place, SAVE_WORDS.noLandingPoint(colour));
  }
  for (const point of points) {
    if (!v.is(ColourSchema, point)) report.refuse('landing-point', place, SAVE_WORDS.colour(point));
  }
}

export function readDice(dice: unknown, rules: Rules | null, report: Report): Dice | null {
  if (!Array.isArray(dice)) return report.refuse('dice-count', 'dice', SAVE_WORDS.dice(dice));
  if (rules && dice.length !== diceCount(rules)) {
    report.refuse('dice-count', 'dice', SAVE_WORDS.diceCount(dice.length, diceCount(rules), rules.preset));
  }
  const bad = dice.findIndex((face) => !v.is(FaceSchema, face));
  return bad < 0 ? dice : report.refuse('position', 'dice', SAVE_WORDS.face(dice[bad]));
}
