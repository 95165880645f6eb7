// The shots that a bot thinks of trying.
import type { Random } from '../../../basics/random.ts';
import { CUE, type Layout, rounded } from '../balls.ts';
import { mayPlace } from '../legal.ts';
import { degreesTo, distance, heading, type Point } from '../physics/arithmetic.ts';
import { DIAMETER, MAX_SPEED } from '../physics/constants.ts';
import { strike } from '../physics/cue.ts';
import { simulate } from '../physics/simulate.ts';
import { FOOT_SPOT, HEAD_STRING, REACH } from '../physics/table.ts';
import type { Shot } from '../shot.ts';
import { ballsOn, needsCall, type State } from '../state.ts';
import { type Chance, chancesFrom, type Road, roadsOf } from './pots.ts';

export type Tip = readonly [side: number, top: number];

/** A pot, and where the cue ball is when it is played. */
export interface Approach {
  readonly cue: Point;
  readonly chance: Chance;
}

/** Places all over the part of the table where a ball in hand may go. */
export function freePlaces(state: State): Point[] {
  const farthest = state.inHand === 'kitchen' ? HEAD_STRING - 0.005 : REACH.x - 0.05;
  const places: Point[] = [];
  for (let x = farthest; x > -REACH.x; x -= 0.15) {
    for (let y = -0.42; y < 0.43; y += 0.12) places.push(rounded({ x, y }));
  }
  return places.filter((place) => mayPlace(state, place));
}

/** Close behind the ball: straight, and at a slight angle either way, which lets the cue ball travel afterwards. */
function placesBehind({ ghost, way }: Road): Point[] {
  const backwards = degreesTo(way, { x: 0, y: 0 });
  return [0, 22, -22].map((cut) => {
    const back = heading(backwards + cut);
    return rounded({ x: ghost.x + 0.2 * back.x, y: ghost.y + 0.2 * back.y });
  });
}

/** Every pot that is on, easiest first. With ball in hand, each comes with the places to play it from. */
export function approaches(state: State): Approach[] {
  const { balls, inHand } = state;
  const roads = roadsOf(balls, ballsOn(state));
  const from = (cue: Point, some: readonly Road[]): Approach[] =>
    chancesFrom(balls, cue, some).map((chance) => ({ cue, chance }));
  if (!inHand) return from(balls[CUE] as Point, roads);

  const kitchen = inHand === 'kitchen' ? freePlaces(state) : [];
  return roads
    .filter(({ ball }) => inHand === 'table' || (balls[ball] as Point).x >= HEAD_STRING)
    .flatMap((road) =>
      [...placesBehind(road), ...kitchen]
        .filter((cue) => mayPlace(state, cue))
        .flatMap((cue) => from(cue, [road]))
        .sort(easiestFirst)
        .slice(0, 3),
    )
    .sort(easiestFirst);
}

const easiestFirst = (one: Approach, other: Approach): number => other.chance.tolerance - one.chance.tolerance;

export function shotFrom(state: State, cue: Point, aim: number, speed: number, [side, top]: Tip = [0, 0]): Shot {
  return { aim, speed, side, top, ...(state.inHand && { from: cue }), ...(needsCall(state) && { call: 'safety' }) };
}

/** A pot aimed straight at the ghost ball. */
export function potShot(state: State, { cue, chance }: Approach, speed: number, tip?: Tip): Shot {
  const shot = shotFrom(state, cue, degreesTo(cue, chance.ghost), speed, tip);
  return shot.call ? { ...shot, call: { ball: chance.ball, pocket: chance.pocket } } : shot;
}

/** Friction throws the object ball off the line of centres. This tries the two balls alone, and aims off by as much. */
export function allowForThrow(layout: Layout, { cue, chance }: Approach, shot: Shot): Shot {
  const ball = layout[chance.ball] as Point;
  const { events } = simulate([strike(cue, shot), ball]);
  const next = events.find((event) => event.ball === 1);
  if (!next) return shot;
  const back = heading(2 * degreesTo(chance.ghost, ball) - degreesTo(ball, next));
  return { ...shot, aim: degreesTo(cue, { x: ball.x - DIAMETER * back.x, y: ball.y - DIAMETER * back.y }) };
}

/** Hits on the nearest balls that are on, from thin to full: most are safeties, and a few turn out to pot something. */
export function touches(state: State, cue: Point, speeds: readonly number[]): Shot[] {
  const nearest = ballsOn(state)
    .map((ball) => state.balls[ball] as Point)
    .sort((one, other) => distance(cue, one) - distance(cue, other))
    .slice(0, 4);
  return nearest.flatMap((ball) => {
    const widest = (Math.asin(Math.min(1, DIAMETER / distance(cue, ball))) * 180) / Math.PI;
    return [0, 0.3, -0.3, 0.6, -0.6, 0.85, -0.85].flatMap((aside) =>
      speeds.map((speed) => shotFrom(state, cue, degreesTo(cue, ball) + aside * widest, speed)),
    );
  });
}

/** Shots all round the compass, to find a way off the cushions to a hidden ball. */
export function kicks(state: State, cue: Point, count: number, random: Random): Shot[] {
  const first = random.real();
  return Array.from({ length: count }, (_, index) =>
    shotFrom(state, cue, (360 * (index + first)) / count, index % 2 ? 2.2 : 3.6),
  );
}

/** A touch of follow stops the cue ball from bouncing back off the rack into a corner. */
export function breakShot(state: State, power: number, random: Random): Shot {
  const wanted = rounded({ x: HEAD_STRING - 0.01, y: 0.5 * (random.real() - 0.5) });
  const cue = mayPlace(state, wanted) ? wanted : (freePlaces(state)[0] as Point);
  const apex = state.rules.game === 'nine-ball' ? (state.balls[1] as Point) : FOOT_SPOT;
  return shotFrom(state, cue, degreesTo(cue, apex), power * MAX_SPEED, [0, 0.1]);
}
