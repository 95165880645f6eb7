// The keys that aim and shoot.
import type { KeyboardEvent } from 'react';
import { CUE } from '../../../../games/pool/balls.ts';
import type { Point } from '../../../../games/pool/physics/arithmetic.ts';
import { ARROWS } from '../../../ui/arrows.ts';
import { aimLineOf } from '../table/aim-line.ts';
import { type Camera, flipAxes } from '../table/camera.ts';
import type { Cue } from './cue.ts';

export const FINE_DEGREES = 0.05;
const TIP_KEYS: Readonly<Record<string, string>> = { a: 'ArrowLeft', d: 'ArrowRight', w: 'ArrowUp', s: 'ArrowDown' };

const isShortcut = ({ ctrlKey, metaKey, altKey }: KeyboardEvent): boolean => ctrlKey || metaKey || altKey;

/** Returns whether the key was handled. */
export function pressArrow(event: KeyboardEvent, cue: Cue, camera: Camera): boolean {
  const { key, shiftKey } = event;
  const arrow = ARROWS[key];
  if (!arrow || isShortcut(event)) return false;
  if (cue.held !== null) {
    const at = cue.balls[cue.held] as Point;
    const direction = flipAxes(camera, arrow);
    const step = shiftKey ? 0.003 : 0.03;
    cue.move(cue.held, { x: at.x + step * direction.x, y: at.y + step * direction.y });
  } else if (arrow.x) cue.turnBy(-arrow.x * (shiftKey ? FINE_DEGREES : 1));
  else cue.setPower(cue.power - arrow.y * (shiftKey ? 1 : 5));
  return true;
}

/** Handles the keys that also work while a control has the focus. The arrow keys then belong to that control. */
export function pressKey(event: KeyboardEvent, cue: Cue): boolean {
  if (isShortcut(event)) return false;
  const letter = event.key.toLowerCase();
  const tip = ARROWS[TIP_KEYS[letter] ?? ''];
  if (tip) cue.setTip(cue.side + 0.1 * tip.x, cue.top - 0.1 * tip.y);
  else if (letter === 'n') cue.aimAtNext();
  else if (letter === 'm' && event.target instanceof HTMLCanvasElement) cue.hold(nextToHold(cue));
  else if (letter === 'escape') cue.hold(null);
  else if (letter !== 'enter' && letter !== ' ') return false;
  else if (cue.held !== null) cue.hold(null);
  else if (!event.repeat) cue.shoot();
  return true;
}

/** The M key selects the cue ball, then the ball aimed at, then none. A ball that may not be moved gives none. */
function nextToHold({ balls, aim, held, turn }: Cue): number | null {
  if (held !== null && held !== CUE) return null;
  const next = held === null ? CUE : aimLineOf(balls, aim).target?.ball;
  return next !== undefined && turn.movable.includes(next) ? next : null;
}
