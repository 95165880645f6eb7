import './styles/tokens.css';
import './styles/themes.css';
import './styles/base.css';
import './sound/mixer.ts';
import './styles/controls.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app.tsx';
import { startLanguage } from './locales/language.ts';
import { greetServer } from './net/me.ts';
import { startTheme } from './theme.ts';

startTheme();
void greetServer();
await startLanguage();
createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
