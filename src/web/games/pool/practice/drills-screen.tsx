import '../../../locales/later/pool.ts';
import '../../../locales/later/pool-coach.ts';
import './drills.css';
import { t } from 'i18next';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useParams } from 'wouter';
import { DRILL_NAMES, DRILLS, type Drill, layoutOf } from '../../../../games/pool/drills.ts';
import { ErrorPage } from '../../../ui/error-page.tsx';
import { Page } from '../../../ui/page.tsx';
import { type ProfileList, useProfileList } from '../../../ui/profile-lists.ts';
import { TablePicture } from '../small-views.tsx';
import { DrillTable } from './drill-table.tsx';

export default function DrillsScreen(): ReactNode {
  const { drill: asked } = useParams<{ drill?: string }>();
  const solved = useProfileList('pool-drills');
  if (asked === undefined) return <DrillList solved={solved} />;
  const name = DRILL_NAMES.find((known) => known === asked);
  return name ? (
    <DrillTable key={name} name={name} onSolved={() => solved.set(name, true)} />
  ) : (
    <ErrorPage code="not-found" />
  );
}

function DrillList({ solved }: { solved: ProfileList }): ReactNode {
  return (
    <Page title={t('pool.drills')}>
      <p className="muted">{t('poolCoach.drillsIntro')}</p>
      <ol className="drills">
        {DRILL_NAMES.map((name) => {
          const drill: Drill = DRILLS[name];
          return (
            <li key={name}>
              <Link href={`/pool/drills/${name}`} className="card">
                <TablePicture balls={layoutOf(drill)} zone={drill.zone} />
                <b className="signage">{t(`poolCoach.drill.${name}.title`)}</b>
                {solved.has(name) && <Check role="img" aria-hidden={false} aria-label={t('poolCoach.result.solved')} />}
              </Link>
            </li>
          );
        })}
      </ol>
    </Page>
  );
}
