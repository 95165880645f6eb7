import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import * as turtle from '../../src/turtle/index.ts';

const {
  bounce,
  bounce_two,
  default_screen,
  in_pocket,
  move_ball,
  move_two_balls,
  one_ball,
  Pen,
  Screen,
  table,
  two_balls,
} = turtle;

function ballAt(x, y, heading, screen = new Screen()) {
  const ball = Pen({ screen });
  ball.goto(x, y);
  ball.setheading(heading);
  return ball;
}

describe('the pen', () => {
  test('a circle starts on its rim, with the centre to the left, and returns to where it began', () => {
    const pen = ballAt(0, 0, 0);
    pen.circle(20, 180);
    expect([...pen.position(), pen.heading()]).toEqual([expect.closeTo(0), expect.closeTo(40), 180]);
    pen.circle(-10, 90);
    expect([...pen.position(), pen.heading()]).toEqual([expect.closeTo(-10), expect.closeTo(50), 90]);
  });

  test('it draws only while it is down, and a colour stays text in the SVG', () => {
    const screen = new Screen();
    const pen = Pen({ screen });
    pen.color('"><script>');
    pen.forward(5);
    pen.penup();
    pen.forward(5);
    pen.pendown();
    pen.forward(5);
    pen.backward(2);
    pen.hideturtle();
    expect(screen.paths().map(({ d }) => d)).toEqual(['M0 0L5 0', 'M10 0L15 0L13 0']);
    expect(screen.svg()).not.toContain('<script');
  });
});

test('the table is two rectangles and four pockets centred on the corners', () => {
  const screen = new Screen();
  table({ screen });
  const areas = screen.figures
    .filter(({ fill }) => fill)
    .map(({ fill, segments }) => {
      const [xs, ys] = [0, 1].map((axis) => segments.map(({ to }) => Math.round(to[axis])));
      return [fill, Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
    });
  expect(areas).toEqual([
    ['saddlebrown', -220, 220, -120, 120],
    ['green', -200, 200, -100, 100],
    ['black', -220, -180, 80, 120],
    ['black', 180, 220, 80, 120],
    ['black', -220, -180, -120, -80],
    ['black', 180, 220, -120, -80],
  ]);
});

test('the calls work as the exercise writes them, on the default screen', () => {
  expect(one_ball(26)).toEqual({
    heading: 26,
    steps: 204,
    hits: 0,
    balls: [{ x: 183.353985, y: 89.427714, bounces: 0, pocket: 'top-right' }],
  });
  expect(default_screen.svg()).toContain('M0 0L183.354 89.428');
  expect(two_balls(0).hits).toBeGreaterThan(0);
  expect(default_screen.svg()).not.toContain('183.354');
  expect(bounce(10, 90).balls[0].y).toBe(10);
  expect(bounce_two(10, 90).balls[1].x).toBe(170);
  expect(move_two_balls(Pen(), Pen())).toBe(false);
});

test('"within" and "reached" include the boundary', () => {
  expect([180, 179.999].map((x) => in_pocket(ballAt(x, 100, 0)))).toEqual([true, false]);
  const [leaving, returning] = [ballAt(200, 0, 30), ballAt(200.5, 0, 150)];
  move_ball(leaving);
  move_ball(returning);
  expect([leaving.heading(), returning.heading()]).toEqual([150, 150]);
});

test('a hit turns both balls and pushes the other five forward', () => {
  const [one, other] = [ballAt(0, 0, 0), ballAt(20, 0, 90)];
  expect(move_two_balls(one, other, { spread: 0 })).toBe(true);
  expect([one.xcor(), one.heading(), other.xcor(), other.heading()]).toEqual([-1, 180, 25, 0]);
  expect(move_two_balls(ballAt(0, 0, 180), ballAt(10, 0, 0))).toBe(false);
  expect(move_two_balls(ballAt(170, 100, 0), ballAt(185, 100, 0))).toBe(false);
});

test('the random turns fill the spread, and a seed repeats them', () => {
  const turns = Array.from({ length: 300 }, (_, seed) => {
    const other = ballAt(20, 0, 0);
    move_two_balls(ballAt(0, 0, 0), other, { seed });
    return ((other.heading() + 180) % 360) - 180;
  });
  expect([Math.min(...turns), Math.max(...turns)].map(Math.round)).toEqual([-20, 20]);
  const options = { seed: 7, screen: new Screen() };
  expect(two_balls(0, options)).toEqual(two_balls(0, options));
  expect(two_balls(0, options)).not.toEqual(two_balls(0, { ...options, seed: 8 }));
});

test('no ball escapes, sticks to a wall or leaves a pocket', () => {
  const heading = fc.oneof(
    fc.double({ min: -12, max: 12, noNaN: true }),
    fc.integer({ min: -720, max: 720 }),
    fc.double({ noNaN: true, noDefaultInfinity: true }),
  );
  fc.assert(
    fc.property(heading, fc.nat(), fc.constantFrom(0, 20, 90), (degrees, seed, spread) => {
      const screen = new Screen();
      const tracks = [[], []];
      screen.onMove = () => {
        for (const [index, pen] of screen.pens.entries()) {
          const [last, [x, y]] = [tracks[index].at(-1), pen.position()];
          if (last?.x !== x || last?.y !== y)
            tracks[index].push({ x, y, heading: pen.heading(), dropped: in_pocket(pen) });
        }
      };
      bounce_two(2000, degrees, { screen, seed, spread });
      for (const track of tracks) {
        const beyond = ({ x, y }) => Math.max(Math.abs(x) - 200, Math.abs(y) - 100);
        expect(track.filter((point) => beyond(point) > 1)).toEqual([]);
        // A ball that sticks turns outward again while it is still past the wall.
        expect(
          track.filter(
            (point, step) =>
              step > 0 && beyond(track[step - 1]) > 1e-6 && beyond(point) > beyond(track[step - 1]) + 1e-6,
          ),
        ).toEqual([]);
        expect(track.slice(0, -1).filter(({ dropped }) => dropped)).toEqual([]);
      }
    }),
    { seed: 6, numRuns: 300 },
  );
});

test('a straight run is one segment, however many steps it took', () => {
  const screen = new Screen();
  const { balls } = bounce(1_000_000, 0, { screen });
  expect(screen.figures.map(({ segments }) => segments.length)).toEqual([balls[0].bounces + 1]);
});

test.each([
  [() => one_ball(Number.NaN), /heading must be a finite number/],
  [() => bounce(1_000_001, 0), /steps must be a whole number from 0 to 1,000,000/],
  [() => bounce_two(1.5, 0), /steps/],
  [() => two_balls(0, { spread: 91 }), /spread/],
  [() => two_balls(0, { seed: -1 }), /seed/],
])('a bad argument is named: %#', (call, message) => {
  expect(call).toThrow(message);
});
