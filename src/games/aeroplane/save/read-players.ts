import * as v from 'valibot';
import { readName } from '../../files/shared-parts.ts';
import { isObject } from '../../files/tidy.ts';
import type { Occupant } from '../../game.ts';
import { COLOURS, type Colour, PLANES_EACH } from '../board.ts';
import type { Place, Position } from '../position.ts';
import { describeFault } from './faults.ts';
import { ColourSchema, LevelSchema, PlaceSchema, PropsSchema, SeatSchema, StackSchema } from './schema.ts';
import { type Report, SAVE_WORDS } from './words.ts';

type Entry = Readonly<Record<string, unknown>>;

export interface Players extends Pick<Position, 'planes' | 'stacks' | 'props'> {
  readonly occupants: readonly Occupant[];
}

/** Null unless every seat and plane could be read. `fromPosition` checks whether the position is legal. */
export function readPlayers(list: unknown, report: Report): Players | null {
  if (!Array.isArray(list)) return report.refuse('player-count', 'players', SAVE_WORDS.players(list));
  const entries = entriesByColour(list, report);
  const planes: Partial<Record<Colour, Place[]>> = {};
  const stacks: Partial<Record<Colour, number[][]>> = {};
  const props: Partial<Record<Colour, v.InferOutput<typeof PropsSchema>>> = {};
  let complete = true;

  const occupants = COLOURS.map((colour): Occupant => {
    const entry = entries.get(colour);
    if (!entry) return { kind: 'empty' };
    const place = `players.${colour}`;
    const occupant = readOccupant(entry, place, report);
    if (occupant.kind === 'empty') {
      const listsPlanes = Array.isArray(entry.planes) && entry.planes.length > 0;
      if (listsPlanes) report.notice(place, SAVE_WORDS.planesOnEmptySeat);
      return occupant;
    }
    const places = readPlanes(entry.planes, `${place}.planes`, report);
    if (places) planes[colour] = places;
    else complete = false;
    stacks[colour] = readStacks(entry.stacks ?? [], `${place}.stacks`, report) ?? [];
    if (v.is(PropsSchema, entry.props)) props[colour] = entry.props;
    else if (entry.props != null) report.refuse('position', `${place}.props`, SAVE_WORDS.props(entry.props));
    return occupant;
  });

  if (entries.size === COLOURS.length && occupants.filter(({ kind }) => kind !== 'empty').length < 2) {
    const { place, cause } = describeFault({ type: 'too-few-players' });
    report.refuse('player-count', place, cause);
  }
  return complete && !report.has('player-count') ? { occupants, planes, stacks, props } : null;
}

function entriesByColour(list: readonly unknown[], report: Report): Map<Colour, Entry> {
  if (list.length !== COLOURS.length) report.refuse('player-count', 'players', SAVE_WORDS.playerCount(list.length));
  const entries = new Map<Colour, Entry>();
  list.forEach((entry, index) => {
    if (!isObject(entry) || !v.is(ColourSchema, entry.colour)) {
      const colour = isObject(entry) ? entry.colour : undefined;
      report.refuse('player-count', `players[${index}].colour`, SAVE_WORDS.colour(colour));
    } else if (entries.has(entry.colour))
      report.refuse('player-count', 'players', SAVE_WORDS.colourTwice(entry.colour));
    else entries.set(entry.colour, entry);
  });
  return entries;
}

function readOccupant(entry: Entry, place: string, report: Report): Occupant {
  const seat = entry.seat ?? 'human';
  if (!v.is(SeatSchema, seat)) report.refuse('player-count', `${place}.seat`, SAVE_WORDS.seat(seat));
  // An unreadable seat with no planes was probably meant to be empty, so its missing planes are not reported too.
  const probablyEmpty = !v.is(SeatSchema, seat) && entry.planes === undefined;
  if (seat === 'empty' || probablyEmpty) return { kind: 'empty' };

  const name = readName(entry.name ?? '', `${place}.name`, report);
  const named = name ? { name } : {};
  const level = entry.level ?? 'rookie';
  if (v.is(LevelSchema, level)) {
    if (seat === 'bot') return { kind: 'bot', level, ...named };
  } else if (seat === 'bot') report.refuse('player-count', `${place}.level`, SAVE_WORDS.level(level));
  else report.notice(`${place}.level`, SAVE_WORDS.level(level));
  return { kind: 'human', ...named };
}

function readPlanes(planes: unknown, place: string, report: Report): Place[] | null {
  if (!Array.isArray(planes)) return report.refuse('position', place, SAVE_WORDS.planes(planes));
  if (planes.length !== PLANES_EACH) return report.refuse('position', place, SAVE_WORDS.planeCount(planes.length));
  const bad = planes.filter((plane) => !v.is(PlaceSchema, plane));
  for (const plane of bad) report.refuse('position', place, SAVE_WORDS.place(plane));
  return bad.length === 0 ? planes : null;
}

function readStacks(stacks: unknown, place: string, report: Report): number[][] | null {
  return v.is(v.array(StackSchema), stacks) ? stacks : report.refuse('position', place, SAVE_WORDS.stacks(stacks));
}
