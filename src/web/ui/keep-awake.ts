import type NoSleep from '@zakj/no-sleep';
import { useEffect } from 'react';

let noSleep: Promise<InstanceType<typeof NoSleep>> | undefined;

async function loadNoSleep(): Promise<InstanceType<typeof NoSleep>> {
  const lock = new (await import('@zakj/no-sleep')).default();
  document.querySelector('body > video')?.setAttribute('aria-hidden', 'true');
  return lock;
}

/**
 * Keeps the screen on. Plain HTTP has no Wake Lock API, and there the library plays a tiny hidden video instead. A
 * browser starts a video only for a tap, and pauses it when the page is hidden, so every tap starts it again.
 */
export function useKeepAwake(wanted: boolean): void {
  useEffect(() => {
    if (!wanted) return;
    let isLocked = false;
    const keepAwake = (): void => {
      if (isLocked) return;
      // A real lock is renewed by the library, and a second one would never be released.
      isLocked = 'wakeLock' in navigator;
      noSleep ??= loadNoSleep();
      noSleep.then((lock) => lock.enable()).catch(() => {});
    };
    addEventListener('click', keepAwake);
    return () => {
      removeEventListener('click', keepAwake);
      noSleep?.then((lock) => lock.disable()).catch(() => {});
    };
  }, [wanted]);
}
