import '../../../locales/later/manual.ts';
import './pages.css';
import { t } from 'i18next';
import { Download } from 'lucide-react';
import { lazy, type ReactNode, Suspense } from 'react';
import { Link, useSearchParams } from 'wouter';
import { sentences } from '../../../locales/language.ts';
import { Button, IconButton } from '../../../ui/button.tsx';
import { download } from '../../../ui/copy-and-download.ts';
import { useBusy } from '../../../ui/fields.tsx';
import { Page } from '../../../ui/page.tsx';
import { loadFile } from '../../../ui/saves/file-loader.tsx';
import { exampleText, startLesson } from './examples.ts';
import { LessonPicture } from './lesson-picture.tsx';
import { LESSON_IDS, REFUSED_EXAMPLES } from './lessons.ts';

const StrategyList = lazy(() => import('../puzzles/strategy-list.tsx'));

export default function LearnScreen(): ReactNode {
  const [search] = useSearchParams();
  const isStrategy = search.get('part') === 'strategy';
  return (
    <Page title={t('home.gate.learn')}>
      <nav className="segments" aria-label={t('learn.parts')}>
        <Link href="/aeroplane/learn" replace aria-current={isStrategy ? undefined : 'page'}>
          {t('learn.rules')}
        </Link>
        <Link href="/aeroplane/learn?part=strategy" replace aria-current={isStrategy ? 'page' : undefined}>
          {t('strategy.title')}
        </Link>
      </nav>
      <Suspense>{isStrategy ? <StrategyList /> : <RuleLessons />}</Suspense>
    </Page>
  );
}

function RuleLessons(): ReactNode {
  const [busy, run] = useBusy();
  const buttons = (path: string, title: string, verb: string, start: () => Promise<void>): ReactNode => (
    <div className="row">
      <Button className="primary grow" aria-label={`${verb}: ${title}`} disabled={busy} onClick={() => run(start)}>
        {verb}
      </Button>
      <IconButton
        icon={Download}
        label={`${t('save.download')}: ${title}`}
        title={t('save.download')}
        onClick={() => download(`${path.split('/').at(-1)}.json`, exampleText(path), 'application/json')}
      />
    </div>
  );

  return (
    <>
      <p className="muted">{t('learn.intro')}</p>
      <ul className="tiles">
        {LESSON_IDS.map((lesson) => (
          <li key={lesson} className="card lesson">
            <LessonPicture lesson={lesson} />
            <div className="lesson-words">
              <h2>{t(`lessons.${lesson}.title`)}</h2>
              <p className="small">{sentences([t(`lessons.${lesson}.task`), t(`lessons.${lesson}.moral`)])}</p>
            </div>
            {buttons(lesson, t(`lessons.${lesson}.title`), t('learn.try'), () => startLesson(lesson))}
          </li>
        ))}
      </ul>
      <h2>{t('learn.refused')}</h2>
      <p className="muted">{t('learn.refusedIntro')}</p>
      <ul className="tiles">
        {REFUSED_EXAMPLES.map((name) => (
          <li key={name} className="card stack">
            <h3>{t(`learn.broken.${name}`)}</h3>
            {buttons(`refused/${name}`, t(`learn.broken.${name}`), t('learn.load'), () =>
              loadFile(new Blob([exampleText(`refused/${name}`)]), `${name}.json`),
            )}
          </li>
        ))}
      </ul>
    </>
  );
}
