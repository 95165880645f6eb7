import '../../../locales/later/manual.ts';
import './puzzles.css';
import { t } from 'i18next';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { HABIT_NAMES, HABITS } from '../../../../games/aeroplane/coach/habits.ts';
import { stateOfPuzzle } from '../../../../games/aeroplane/coach/puzzle.ts';
import { lessonPuzzles } from '../../../../games/aeroplane/coach/shipped-puzzles.ts';
import { PositionPicture } from '../pages/lesson-picture.tsx';
import { useSolvedPuzzles } from './sets.ts';

export default function StrategyList(): ReactNode {
  const solved = useSolvedPuzzles();
  return (
    <>
      <p className="muted">{t('strategy.intro')}</p>
      <ul className="tiles">
        {HABIT_NAMES.map((habit) => {
          const [example, ...toTry] = lessonPuzzles(habit);
          const isDone = toTry.every(({ id }) => solved.has(id));
          const title = t(`strategy.${habit}.title`);
          return (
            <li key={habit} className="card lesson">
              {example && <PositionPicture state={stateOfPuzzle(example)} />}
              <div className="lesson-words">
                <h2>{title}</h2>
                <p className="small">{t(`strategy.${habit}.advice`)}</p>
              </div>
              <div className="row">
                <p className="small muted habit-worth">{t('strategy.worth', { wins: HABITS[habit].winsWithout })}</p>
                <Link
                  href={`/aeroplane/strategy/${habit}`}
                  className={isDone ? 'button grow' : 'button primary grow'}
                  aria-label={`${t('learn.try')}: ${title}`}
                >
                  {isDone && <Check />}
                  {t('learn.try')}
                </Link>
              </div>
            </li>
          );
        })}
      </ul>
    </>
  );
}
