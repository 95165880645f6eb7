import { t } from 'i18next';
import { TowerControl } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { RefusalCode } from '../../../protocol/refusals.ts';
import { backend } from '../../backend/index.ts';
import { hrefOf } from '../navigation.ts';
import { Page } from './page.tsx';
import { refusalText } from './toasts.tsx';

/** Replaces a screen that cannot be shown. Its links are ordinary ones, so they also reload the page. */
export function ErrorPage({ code }: { code: RefusalCode | 'crash' }): ReactNode {
  return (
    <Page title={t('common.diverted')} narrow>
      <div className="card stack empty">
        <TowerControl />
        <p role="alert">{code === 'crash' ? t('common.crash') : refusalText(code)}</p>
        <div className="row">
          <a className="button primary" href={backend.local ? location.pathname : hrefOf('/')}>
            {t('common.home')}
          </a>
          <button type="button" className="button" onClick={() => location.reload()}>
            {t('common.reload')}
          </button>
          {backend.local && (code === 'damaged' || code === 'cannot-run') && (
            <Link href="/settings" className="button">
              {t('storage.restore')}
            </Link>
          )}
        </div>
      </div>
    </Page>
  );
}
