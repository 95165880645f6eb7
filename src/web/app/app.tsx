import { type ComponentType, lazy, type ReactNode, Suspense } from 'react';
import { Route, Switch } from 'wouter';
import { language } from '../locales/language.ts';
import { ClaimAlerts } from '../shell/profile/claim-alerts.tsx';
import { me } from '../shell/profile/me.ts';
import { FileLoader } from '../shell/saves/file-loader.tsx';
import { StorageWarning } from '../shell/storage/storage-state.tsx';
import { useStore } from '../shell/store.ts';
import { offeredFile } from '../shell/ui/copy-and-download.ts';
import { ErrorBoundary } from '../shell/ui/error-boundary.tsx';
import { ErrorPage } from '../shell/ui/error-page.tsx';
import { Loading } from '../shell/ui/page.tsx';
import { Toasts } from '../shell/ui/toasts.tsx';
import { Home } from './home.tsx';

const DownloadHelp = lazy(() => import('../shell/ui/download-help.tsx'));

const JoinScreen = lazy(() => import('../shell/screens/join.tsx'));
const DisplayChooser = lazy(() => import('../shell/display/choose-screen.tsx'));

type Screens = Readonly<Record<string, ComponentType>>;

/** These are shown once the room knows this device. */
const ROOM_SCREENS: Screens = {
  '/': Home,
  '/new/:game': lazy(() => import('../shell/screens/setup.tsx')),
  '/table/:id': lazy(() => import('../shell/table/table-screen.tsx')),
  '/replay/:id': lazy(() => import('../shell/table/replay-screen.tsx')),
  '/review/:id': lazy(() => import('../shell/review/review-screen.tsx')),
  '/ranking/:period?': lazy(() => import('../shell/rewards/ranking-screen.tsx')),
  '/players/:id': lazy(() => import('../shell/rewards/career-screen.tsx')),
  '/shop': lazy(() => import('../shell/rewards/shop-screen.tsx')),
  '/games': lazy(() => import('../shell/saves/my-games.tsx')),
  '/join/:code?': JoinScreen,
  '/party': lazy(() => import('../shell/party/parties-screen.tsx')),
  '/party/:id': lazy(() => import('../shell/party/party-screen.tsx')),
  '/tv/:code?': DisplayChooser,
  '/tv/table/:id': lazy(() => import('../shell/display/table-display-screen.tsx')),
  '/tv/party/:id': lazy(() => import('../shell/display/party-display-screen.tsx')),
  '/profile': lazy(() => import('../shell/profile/profile-screen.tsx')),
  '/aeroplane/learn': lazy(() => import('../games/aeroplane/pages/learn-screen.tsx')),
  '/aeroplane/puzzles/:set?': lazy(() => import('../games/aeroplane/puzzles/puzzles-screen.tsx')),
  '/aeroplane/editor': lazy(() => import('../games/aeroplane/pages/editor-screen.tsx')),
};

/** These need no room, and do not wait for one. */
const STANDALONE_SCREENS: Screens = {
  '/settings': lazy(() => import('../shell/screens/settings.tsx')),
  '/aeroplane/rules': lazy(() => import('../games/aeroplane/pages/rules-screen.tsx')),
  '/aeroplane/strategy/:habit': lazy(() => import('../games/aeroplane/puzzles/strategy-screen.tsx')),
  '/pool/practice': lazy(() => import('../games/pool/practice/practice-screen.tsx')),
  '/pool/drills/:drill?': lazy(() => import('../games/pool/practice/drills-screen.tsx')),
  '/turtle/:part?': lazy(() => import('../exercises/turtle/turtle-screen.tsx')),
  '/robot': lazy(() => import('../exercises/robot/workshop-screen.tsx')),
};

/** All that a device gets until it is let in. Each asks for a code. */
const DOOR_SCREENS: Screens = { '/join/:code?': JoinScreen, '/tv/:code?': DisplayChooser, '*': JoinScreen };

export function App(): ReactNode {
  // Rendering again from the top translates every screen, without losing anything typed into it.
  useStore(language);
  const device = useStore(me);
  const file = useStore(offeredFile);
  const withoutRoom = device?.ok === false ? <ErrorPage code={device.error.code} /> : <Loading />;
  const isOutside = device?.ok && !device.value.admitted;
  const screens = isOutside ? DOOR_SCREENS : { ...ROOM_SCREENS, ...STANDALONE_SCREENS };
  return (
    <ErrorBoundary>
      <Switch>
        {Object.entries(screens).map(([path, Screen]) => (
          <Route key={path} path={path}>
            {/* With one boundary around all routes, the last screen would keep running until this one had loaded. */}
            <Suspense>{device?.ok || path in STANDALONE_SCREENS ? <Screen /> : withoutRoom}</Suspense>
          </Route>
        ))}
        <Route>
          <ErrorPage code="not-found" />
        </Route>
      </Switch>
      <FileLoader />
      <Suspense>{file && <DownloadHelp file={file} />}</Suspense>
      {device?.ok && device.value.host && <ClaimAlerts />}
      <StorageWarning />
      <Toasts />
    </ErrorBoundary>
  );
}
