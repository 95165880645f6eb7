import '../../../locales/later/coaching.ts';
import { t } from 'i18next';
import { type ReactNode, useState } from 'react';
import { Redirect, useParams } from 'wouter';
import { stateAfter } from '../../../../games/game.ts';
import { useCall, useMe } from '../../../connection/calls.ts';
import { room } from '../../../connection/room.ts';
import { navigate } from '../../../device/navigation.ts';
import { Quiz, type QuizItem } from '../../../stage/coach/quiz.tsx';
import type { GameView } from '../../../stage/game-view.ts';
import { ErrorPage } from '../../../ui/error-page.tsx';
import type { ProfileList } from '../../../ui/profile-lists.ts';
import { orToast } from '../../../ui/toasts.tsx';
import { aeroplaneView } from '../view.ts';
import { PuzzleMenu } from './puzzle-menu.tsx';
import { BY_DIFFICULTY, BY_THEME, dailySet, type PuzzleSet, questionOf, useSolvedPuzzles } from './sets.ts';

const PUZZLES_IN_A_ROUND = 5;
const view = aeroplaneView as GameView;
const toMenu = (): void => navigate('/aeroplane/puzzles', { replace: true });

export default function PuzzlesScreen(): ReactNode {
  const { set: name } = useParams<{ set?: string }>();
  const solved = useSolvedPuzzles();
  if (name === 'mine') return <OwnMistakes />;
  const set = [dailySet(), ...BY_DIFFICULTY, ...BY_THEME].find((known) => known.name === name);
  return set ? solved.items && <Round key={name} set={set} solved={solved} /> : <PuzzleMenu />;
}

/** A few of a set's puzzles: the next unsolved ones, or any once all are solved. */
function Round({ set, solved }: { set: PuzzleSet; solved: ProfileList }): ReactNode {
  const [puzzles] = useState(() => {
    const unsolved = set.puzzles.filter(({ id }) => !solved.has(id));
    const start = Math.floor(Math.random() * Math.max(1, set.puzzles.length - PUZZLES_IN_A_ROUND + 1));
    return (unsolved.length > 0 ? unsolved : set.puzzles.slice(start)).slice(0, PUZZLES_IN_A_ROUND);
  });
  return (
    <Quiz
      view={view}
      title={set.title()}
      questions={puzzles.map(questionOf)}
      onRight={({ id }) => solved.set(id, true)}
      onClose={toMenu}
    />
  );
}

function OwnMistakes(): ReactNode {
  const { current } = useMe();
  const answer = useCall('mistakes', { id: current.id, game: view.rules.id });
  if (!answer) return null;
  if (!answer.ok) return <ErrorPage code={answer.error.code} />;
  const questions = answer.value.mistakes.slice(0, PUZZLES_IN_A_ROUND).map(
    ({ id, opening, actions, played, best, good }): QuizItem => ({
      id,
      state: stateAfter(view.rules, opening, actions),
      best,
      good,
      tempting: played,
    }),
  );
  if (questions.length === 0) return <Redirect to="/aeroplane/puzzles" replace />;
  const onRight = ({ id }: QuizItem, isFirstTry: boolean): void => {
    if (isFirstTry) void orToast(room.call('solveMistake', { id: current.id, mistake: id }));
  };
  return <Quiz view={view} title={t('puzzles.own')} questions={questions} onRight={onRight} onClose={toMenu} />;
}
