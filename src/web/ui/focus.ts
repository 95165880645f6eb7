import { type RefObject, useEffect, useRef } from 'react';

type Input = 'keyboard' | 'mouse' | 'touch';

let latest: Input = 'mouse';
addEventListener(
  'keydown',
  () => {
    latest = 'keyboard';
  },
  true,
);
addEventListener(
  'pointerdown',
  ({ pointerType }) => {
    latest = pointerType === 'mouse' ? 'mouse' : 'touch';
  },
  true,
);

/** The kind of input that the player used last. Click events do not report it in every browser. */
export function lastInput(): Input {
  return latest;
}

export function offerFocus(element: HTMLElement | null | undefined): void {
  element?.focus({ preventScroll: true, focusVisible: latest === 'keyboard' });
}

/** Gives the focus to the first button of what has just appeared, unless the player is typing or in a dialog. */
export function useOfferedFocus<Element extends HTMLElement>(selector = 'button'): RefObject<Element | null> {
  const container = useRef<Element>(null);
  useEffect(() => {
    if (document.activeElement?.closest('input:not([type="radio"]), textarea, select, dialog')) return;
    offerFocus(container.current?.querySelector<HTMLElement>(selector));
  }, [selector]);
  return container;
}
