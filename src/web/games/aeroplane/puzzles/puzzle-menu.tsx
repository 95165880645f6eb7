import './puzzles.css';
import { t } from 'i18next';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { type Puzzle, stateOfPuzzle } from '../../../../games/aeroplane/coach/puzzle.ts';
import type { SeatPlan } from '../../../../protocol/routes.ts';
import { useCall, useMe } from '../../../connection/calls.ts';
import { prefer } from '../../../device/preferences.ts';
import { useProgress } from '../../../stage/coach/use-coach.ts';
import { Button } from '../../../ui/button.tsx';
import { useBusy } from '../../../ui/fields.tsx';
import { Page } from '../../../ui/page.tsx';
import { goToTable, setUpTable } from '../../../ui/saves/new-table.ts';
import { PositionPicture } from '../pages/lesson-picture.tsx';
import { BY_DIFFICULTY, BY_THEME, dailySet, type PuzzleSet, useSolvedPuzzles } from './sets.ts';

const PILOT: SeatPlan = { kind: 'bot', level: 'pilot' };

export function PuzzleMenu(): ReactNode {
  return (
    <Page title={t('home.gate.puzzles')}>
      <div className="tiles">
        <DailyCard />
        <OwnMistakesCard />
        <TutorGameCard />
      </div>
      <h2>{t('puzzles.byDifficulty')}</h2>
      <SetList sets={BY_DIFFICULTY} />
      <h2>{t('puzzles.byTheme')}</h2>
      <SetList sets={BY_THEME} />
    </Page>
  );
}

function DailyCard(): ReactNode {
  const puzzle = dailySet().puzzles[0] as Puzzle;
  const isSolved = useSolvedPuzzles().has(puzzle.id);
  return (
    <section className="card lesson">
      <PositionPicture state={stateOfPuzzle(puzzle)} />
      <div>
        <h2>{t('puzzles.daily')}</h2>
        <p className="small">{t('puzzles.dailyHint')}</p>
        <p className="puzzle-difficulty">
          <span className="tag">{t(`puzzles.difficulty.${puzzle.difficulty}`)}</span>
        </p>
      </div>
      <div className="row">
        <Link href="/aeroplane/puzzles/daily" className={isSolved ? 'button grow' : 'button primary grow'}>
          {isSolved && <Check />}
          {t(isSolved ? 'puzzles.solved' : 'puzzles.solve')}
        </Link>
      </div>
    </section>
  );
}

function OwnMistakesCard(): ReactNode {
  const { id } = useMe().current;
  const { progress, isReviewing } = useProgress(id, 'aeroplane');
  const answer = useCall('mistakes', { id, game: 'aeroplane' }, 'own');
  const count = answer?.ok ? answer.value.unsolved : 0;
  const unreviewed = (isReviewing && progress?.unreviewed) || 0;
  return (
    <section className="card puzzle-card">
      <h2>{t('puzzles.own')}</h2>
      {count > 0 && <p className="small">{t('puzzles.ownCount', { count })}</p>}
      {count === 0 && !isReviewing && <p className="small">{t('puzzles.ownNone')}</p>}
      {unreviewed > 0 && (
        <p className="small muted" role="status">
          {t('progress.reviewing', { count: unreviewed })}
        </p>
      )}
      {count > 0 && (
        <Link href="/aeroplane/puzzles/mine" className="button primary">
          {t('puzzles.ownStart')}
        </Link>
      )}
    </section>
  );
}

function TutorGameCard(): ReactNode {
  const [busy, run] = useBusy();
  const start = (): Promise<void> => {
    prefer({ tutor: true });
    return goToTable(
      setUpTable({ game: 'aeroplane', seats: [{ kind: 'human' }, PILOT, PILOT, PILOT], practice: true }),
    );
  };
  return (
    <section className="card puzzle-card">
      <h2>{t('tutor.title')}</h2>
      <p className="small">{t('tutor.intro')}</p>
      <Button disabled={busy} onClick={() => run(start)}>
        {t('tutor.start')}
      </Button>
    </section>
  );
}

function SetList({ sets }: { sets: readonly PuzzleSet[] }): ReactNode {
  const solvedIds = useSolvedPuzzles();
  return (
    <ul className="puzzle-sets">
      {sets.map(({ name, title, puzzles }) => {
        const solved = puzzles.filter(({ id }) => solvedIds.has(id)).length;
        return (
          <li key={name}>
            <Link href={`/aeroplane/puzzles/${name}`} className="gate">
              <span className="grow">
                <b className="signage">{title()}</b>
                <small className="muted">{t('puzzles.solvedOf', { solved, total: puzzles.length })}</small>
                <span className="solved-bar">
                  <span style={{ width: `${(100 * solved) / puzzles.length}%` }} />
                </span>
              </span>
            </Link>
          </li>
        );
      })}
    </ul>
  );
}
