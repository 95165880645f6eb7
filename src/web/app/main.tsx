import '../shell/styles/tokens.css';
import '../shell/styles/themes.css';
import '../shell/styles/base.css';
import '../shell/sound/mixer.ts';
import '../shell/styles/controls.css';
import { createRoot } from 'react-dom/client';
import { Router } from 'wouter';
import { startLanguage } from '../locales/language.ts';
import { ROUTER_OPTIONS } from '../shell/navigation.ts';
import { refreshMe } from '../shell/profile/me.ts';
import { announceRestore } from '../shell/storage/storage-state.tsx';
import { startTheme } from '../shell/theme.ts';
import { App } from './app.tsx';
import { keepForOffline } from './offline.ts';

async function start(): Promise<void> {
  startTheme();
  void refreshMe().then(keepForOffline);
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
