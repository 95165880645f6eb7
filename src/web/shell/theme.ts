import { preferences } from './preferences.ts';

const CONTRAST = matchMedia('(prefers-contrast: more)');
const DARK = matchMedia('(prefers-color-scheme: dark)');

export function systemTheme(): 'contrast' | 'dark' | 'light' {
  if (CONTRAST.matches) return 'contrast';
  return DARK.matches ? 'dark' : 'light';
}

function showTheme(): void {
  const { theme, largeText } = preferences.get();
  const root = document.documentElement;
  root.dataset.theme = theme === 'system' ? systemTheme() : theme;
  root.classList.toggle('large-text', largeText);
  document
    .querySelector('meta[name="theme-color"]')
    ?.setAttribute('content', getComputedStyle(root).getPropertyValue('--glow'));
}

export function startTheme(): void {
  showTheme();
  preferences.subscribe(showTheme);
  for (const media of [CONTRAST, DARK]) media.addEventListener('change', showTheme);
}
