// `layover/turtle`. Whatever is exported here keeps working in every later release: see docs/turtle-and-robot.md.
export { Pen } from './pen.ts';
export {
  type Ball,
  bounce,
  bounce_two,
  in_pocket,
  move_ball,
  move_two_balls,
  one_ball,
  type Pocket,
  type Run,
  table,
  two_balls,
} from './pool.ts';
export { default_screen, Screen } from './screen.ts';
export type { Options } from './settings.ts';
