import { t } from 'i18next';
import type { ReactNode } from 'react';
import { PACES } from '../../../protocol/table.ts';
import { backend } from '../../backend/index.ts';
import { TakeHome } from '../hosting/take-home.tsx';
import { prefer, preferences, THEMES } from '../preferences.ts';
import { useMusic } from '../sound/use-music.ts';
import { Backup } from '../storage/backup.tsx';
import { useStore } from '../store.ts';
import { systemTheme } from '../theme.ts';
import { DeviceSettings } from '../ui/device-settings.tsx';
import { Segments } from '../ui/fields.tsx';
import { Page } from '../ui/page.tsx';

export default function SettingsScreen(): ReactNode {
  const { theme, pace, tipsSeen } = useStore(preferences);
  const themeOfSystem = useStore(systemTheme);
  // The music plays here so that its volume can be heard while it is set.
  useMusic();
  return (
    <Page title={t('home.gate.settings')} narrow>
      <section className="card stack themes">
        <Segments
          label={t('settings.theme')}
          options={THEMES}
          value={theme}
          onChange={(chosen) => prefer({ theme: chosen })}
          show={(option) => (
            <>
              <span className="swatch" data-theme={option === 'system' ? themeOfSystem : option} />
              {t(`settings.themes.${option}`)}
            </>
          )}
        />
      </section>
      <section className="card stack">
        <DeviceSettings />
        <Segments
          label={t('settings.pace')}
          options={PACES}
          value={pace}
          show={(option) => t(`table.paces.${option}`)}
          onChange={(next) => prefer({ pace: next })}
        />
        <button
          type="button"
          className="button"
          disabled={tipsSeen.length === 0}
          onClick={() => prefer({ tipsSeen: [] })}
        >
          {t('settings.tipsAgain')}
        </button>
      </section>
      {backend.local ? <Backup storage={backend.local} /> : <TakeHome />}
    </Page>
  );
}
