import '../ui/styles/tokens.css';
import '../ui/styles/themes.css';
import '../ui/styles/base.css';
import '../ui/sound/mixer.ts';
import '../ui/styles/controls.css';
import { createRoot } from 'react-dom/client';
import { Router } from 'wouter';
import { me } from '../connection/calls.ts';
import { BASE_PATH } from '../connection/room.ts';
import { ROUTER_OPTIONS } from '../device/navigation.ts';
import { startTheme } from '../device/preferences.ts';
import { startLanguage } from '../locales/language.ts';
import { announceRestore } from '../ui/saves/storage-state.tsx';
import { App } from './app.tsx';
import { importOldLists } from './import-lists.ts';

async function start(): Promise<void> {
  startTheme();
  const stopWaiting = me.subscribe(() => {
    const known = me.get();
    if (!known?.ok || !known.value.admitted) return;
    stopWaiting();
    keepForOffline();
    void importOldLists(known.value.players);
  });
  await startLanguage();
  announceRestore();
  createRoot(document.getElementById('root') as HTMLElement).render(
    <Router {...ROUTER_OPTIONS}>
      <App />
    </Router>,
  );
}

// compatibility/browser-check.ts sets this, and shows a notice that the app must not replace.
if (!document.documentElement.hasAttribute('data-old-browser')) void start();

/** Lets the first game load before the rest of the site is downloaded. */
const DELAY_MS = 3000;

/**
 * On the static site, starts the service worker that keeps every file for use without a network. A new release waits
 * until all of the site's tabs are closed, so it never replaces the code under a running game.
 */
export function keepForOffline(): void {
  if (BASE_PATH || import.meta.env.MODE === 'single') return;
  setTimeout(() => navigator.serviceWorker?.register('./sw.js').catch(console.error), DELAY_MS);
}
