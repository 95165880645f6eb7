import { type ComponentType, type LazyExoticComponent, lazy, type ReactNode, Suspense } from 'react';
import { Route, Switch } from 'wouter';
import { language } from './locales/language.ts';
import { greeting } from './net/me.ts';
import { ClaimAlerts } from './profile/claim-alerts.tsx';
import { FileLoader } from './saves/file-loader.tsx';
import { Home } from './screens/home.tsx';
import { useStore } from './store.ts';
import { CrashGuard } from './ui/crash-guard.tsx';
import { DeadEnd } from './ui/dead-end.tsx';
import { Toasts } from './ui/toasts.tsx';

const SCREENS: Readonly<Record<string, LazyExoticComponent<ComponentType>>> = {
  '/new/:game': lazy(() => import('./screens/setup.tsx')),
  '/table/:id': lazy(() => import('./table/table-screen.tsx')),
  '/replay/:id': lazy(() => import('./table/replay-screen.tsx')),
  '/review/:id': lazy(() => import('./review/review-screen.tsx')),
  '/ranking/:period?': lazy(() => import('./rewards/ranking-screen.tsx')),
  '/players/:id': lazy(() => import('./rewards/career-screen.tsx')),
  '/shop': lazy(() => import('./rewards/shop-screen.tsx')),
  '/settings': lazy(() => import('./screens/settings.tsx')),
  '/games': lazy(() => import('./saves/my-games.tsx')),
  '/join/:code?': lazy(() => import('./screens/join.tsx')),
  '/profile': lazy(() => import('./profile/profile-screen.tsx')),
  '/aeroplane/rules': lazy(() => import('./aeroplane/pages/rules-screen.tsx')),
  '/aeroplane/learn': lazy(() => import('./aeroplane/pages/learn-screen.tsx')),
  '/aeroplane/editor': lazy(() => import('./aeroplane/pages/editor-screen.tsx')),
  '/pool/practice': lazy(() => import('./pool/practice-screen.tsx')),
  '/turtle/:part?': lazy(() => import('./turtle/turtle-screen.tsx')),
  '/robot': lazy(() => import('./robot/workshop-screen.tsx')),
};

export function App(): ReactNode {
  // Rendering again from the top is what translates every screen, without losing anything typed into it.
  useStore(language);
  const me = useStore(greeting);
  if (!me) return null;
  if (!me.ok) return <DeadEnd code={me.error.code} />;
  return (
    <CrashGuard>
      <Suspense>
        <Switch>
          <Route path="/">
            <Home />
          </Route>
          {Object.entries(SCREENS).map(([path, Screen]) => (
            <Route key={path} path={path}>
              <Screen />
            </Route>
          ))}
          <Route>
            <DeadEnd code="not-found" />
          </Route>
        </Switch>
      </Suspense>
      <FileLoader />
      {me.value.host && <ClaimAlerts />}
      <Toasts />
    </CrashGuard>
  );
}
