// "Where a move ends" in docs/aeroplane-rules.md: what a move does to the planes it meets, and the battle that may follow.
import {
  allowsStack,
  LANDING,
  opposite,
  type Plane,
  planeOf,
  type Seat,
  SHORTCUT,
  type Square,
  seatOf,
} from './board.ts';
import type { Event } from './events.ts';
import { pathsOf } from './legal.ts';
import type { Move } from './notation.ts';
import { afterHop, type Path } from './path.ts';
import { opposes } from './sides.ts';
import { type Battle, type Draft, joinStack, opponentsOn, pieceOf, planesOn, type State, sendBack } from './state.ts';
import { earnBonus, finishRoll } from './turn.ts';

export function move(draft: Draft, { plane: number, count, fly, stack }: Move, events: Event[]): void {
  const plane = planeOf(draft.turn, number);
  const planes = pieceOf(draft, plane);
  const path = pathsOf(draft, plane, count).find((candidate) => candidate.fly === fly) as Path;
  const { from, furthest, to, cutShortBy } = path.walk;
  events.push({ type: 'move', planes, count, from, furthest, to, cutShortBy });
  if (path.hops.length > 0) playHops(draft, planes, path, events);
  if (path.barred.length > 0)
    events.push(...path.barred.map((hop): Event => ({ type: 'barred', seat: draft.turn, hop })));

  const { end } = path;
  for (const moved of planes) {
    draft.squares[moved] = end;
    draft.moved |= 1 << moved;
    if (!allowsStack(end)) draft.leaders[moved] = moved;
  }
  if (end === LANDING) land(draft, planes, events);
  else if (stack) formStack(draft, end, events);
  else meetOpponents(draft, planes, path, events);

  if (!draft.battle) finishRoll(draft, events);
}

function playHops(draft: Draft, planes: readonly Plane[], { walk, hops }: Path, events: Event[]): void {
  let from = walk.to;
  for (const hop of hops) {
    const to = afterHop(from, hop);
    sweep(draft, opponentsOn(draft, draft.turn, from), events);
    events.push({ type: hop, planes, from, to });
    if (hop === 'fly') sweep(draft, opponentsUnderShortcut(draft), events);
    sweep(draft, opponentsOn(draft, draft.turn, to), events);
    from = to;
  }
}

function opponentsUnderShortcut(draft: Draft): Plane[] {
  const crossed = opposite(draft.turn);
  return opposes(draft.rules, draft.turn, crossed) ? planesOn(draft, crossed, SHORTCUT.crosses) : [];
}

function sweep(draft: Draft, planes: readonly Plane[], events: Event[]): void {
  if (planes.length === 0) return;
  sendBack(draft, planes);
  earnBonus(draft, 'capture');
  events.push({ type: 'sweep', by: draft.turn, planes });
}

function land(draft: Draft, planes: readonly Plane[], events: Event[]): void {
  earnBonus(draft, 'landing');
  events.push({ type: 'land', planes });
}

function formStack(draft: Draft, square: Square, events: Event[]): void {
  const planes = planesOn(draft, draft.turn, square);
  joinStack(draft, planes);
  events.push({ type: 'stack', planes });
}

function meetOpponents(draft: Draft, movers: readonly Plane[], { end, endsOnWall }: Path, events: Event[]): void {
  const planes = opponentsOn(draft, draft.turn, end);
  if (planes.length === 0) return;
  if (draft.rules.battles) {
    startBattle(draft, end, events);
    return;
  }
  sendBack(draft, planes);
  earnBonus(draft, 'capture');
  if (endsOnWall) {
    sendBack(draft, movers);
    events.push({ type: 'crash', by: draft.turn, planes, movers });
  } else {
    events.push({ type: 'capture', by: draft.turn, planes });
  }
}

/** Against two colours, the first clockwise from the attacker defends first. There must be one on the square. */
function startBattle(draft: Draft, square: Square, events: Event[]): void {
  const seats = opponentsOn(draft, draft.turn, square).map(seatOf);
  const defender = seats.find((seat) => seat > draft.turn) ?? (seats[0] as Seat);
  draft.battle = { square, defender };
  draft.awaiting = 'duel';
  events.push({ type: 'battle', attacker: draft.turn, defender });
}

function combatants(state: State, { square, defender }: Battle): { attackers: Plane[]; defenders: Plane[] } {
  return {
    attackers: planesOn(state, state.turn, square),
    defenders: opponentsOn(state, state.turn, square).filter((plane) => seatOf(plane) === defender),
  };
}

export function duel(draft: Draft, attack: number, defence: number, events: Event[]): void {
  const battle = draft.battle as Battle;
  const { attackers, defenders } = combatants(draft, battle);
  const losers = attack < defence ? attackers : defenders;
  const lost = attack === defence ? null : (losers.at(-1) as Plane);
  events.push({ type: 'duel', attacker: draft.turn, defender: battle.defender, dice: [attack, defence], lost });
  if (lost === null) return;

  sendBack(draft, [lost]);
  if (losers === defenders) earnBonus(draft, 'capture');
  if (losers.length > 1) return;

  const hasSecondDefender = losers === defenders && opponentsOn(draft, draft.turn, battle.square).length > 0;
  if (hasSecondDefender) {
    startBattle(draft, battle.square, events);
  } else {
    draft.battle = null;
    finishRoll(draft, events);
  }
}
