import { preferences } from './preferences.ts';
import { Store } from './store.ts';

const CONTRAST = matchMedia('(prefers-contrast: more)');
const DARK = matchMedia('(prefers-color-scheme: dark)');

function readSystemTheme(): 'contrast' | 'dark' | 'light' {
  if (CONTRAST.matches) return 'contrast';
  return DARK.matches ? 'dark' : 'light';
}

/** Screens follow this, because Chromium skips a query's change event if `matches` is read just before it. */
export const systemTheme = new Store(readSystemTheme());

function showTheme(): void {
  const { theme, largeText } = preferences.get();
  const root = document.documentElement;
  root.dataset.theme = theme === 'system' ? systemTheme.get() : theme;
  root.classList.toggle('large-text', largeText);
  document
    .querySelector('meta[name="theme-color"]')
    ?.setAttribute('content', getComputedStyle(root).getPropertyValue('--glow'));
}

export function startTheme(): void {
  showTheme();
  preferences.subscribe(showTheme);
  systemTheme.subscribe(showTheme);
  for (const media of [CONTRAST, DARK]) media.addEventListener('change', () => systemTheme.set(readSystemTheme()));
}
