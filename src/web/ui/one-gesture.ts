// One gesture, one action. After a click has acted, whatever appears under the pointer must not take the second half of a
// double click, and a key that is held down must not press each button that takes the focus.
import { lastInput } from './focus.ts';

const DOUBLE_CLICK_MS = 500;
/** Not every phone counts taps in `detail`, so a double tap is told by its time and place. */
const DOUBLE_TAP = { ms: 350, pixels: 30 };

let lastClick: MouseEvent | null = null;
let actingClick: MouseEvent | null = null;

/** Call when the player has acted, so that the rest of the gesture is ignored. */
export function endGesture(): void {
  actingClick = lastClick;
}

function continuesGesture(first: MouseEvent, click: MouseEvent): boolean {
  const elapsed = click.timeStamp - first.timeStamp;
  if (click.detail >= 2) return elapsed < DOUBLE_CLICK_MS;
  const moved = Math.hypot(click.clientX - first.clientX, click.clientY - first.clientY);
  return lastInput() === 'touch' && elapsed < DOUBLE_TAP.ms && moved < DOUBLE_TAP.pixels;
}

addEventListener(
  'click',
  (click) => {
    if (!click.isTrusted) return;
    if (actingClick && continuesGesture(actingClick, click)) {
      click.preventDefault();
      click.stopPropagation();
    } else {
      lastClick = click;
      actingClick = null;
    }
  },
  true,
);

addEventListener(
  'keydown',
  (event) => {
    const presses = event.key === 'Enter' || event.key === ' ';
    if (!event.repeat || !presses || !(event.target as Element).closest('button, canvas')) return;
    event.preventDefault();
    event.stopPropagation();
  },
  true,
);
