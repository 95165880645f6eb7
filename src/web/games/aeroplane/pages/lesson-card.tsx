import '../../../locales/later/manual.ts';
import { t } from 'i18next';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Event } from '../../../../games/aeroplane/events.ts';
import type { State } from '../../../../games/aeroplane/state.ts';
import { listOf } from '../../../locales/language.ts';
import type { StageProps } from '../../../stage/game-view.ts';
import { Button } from '../../../ui/button.tsx';
import { useBusy } from '../../../ui/fields.tsx';
import { ThrowButton } from '../play/dice-controls.tsx';
import { startLesson } from './examples.ts';
import { LESSON_IDS, LESSONS, type Lesson } from './lessons.ts';

interface LessonCardProps extends Pick<StageProps<State, Event>, 'past' | 'controls' | 'lesson' | 'onKeepPlaying'> {
  /** The panel as it would be without a lesson. */
  readonly children: ReactNode;
}

/** Shows the next step and throws the lesson's dice. After the lesson, the game continues normally. */
export default function LessonCard({
  lesson: id,
  past,
  controls,
  onKeepPlaying,
  children,
}: LessonCardProps): ReactNode {
  const [busy, run] = useBusy();
  const lesson = LESSON_IDS.find((known) => known === id);
  if (!lesson) return children;

  const script: readonly string[] = LESSONS[lesson];
  // Which plane leaves the hangar makes no difference to a lesson.
  const follows = (action: string, index: number): boolean =>
    action.replace(/^launch.*/, '') === script[index]?.replace(/^launch.*/, '');
  const firstMismatch = past.findIndex(({ action }, index) => !follows(action, index));
  const onScript = firstMismatch < 0;
  const playedOnAfterMismatch = !onScript && firstMismatch < past.length - 1;
  if (playedOnAfterMismatch) return children;

  const next = onScript ? script[past.length] : undefined;
  if (next) {
    const isThrow = /^(roll|duel)/.test(next);
    if (isThrow && controls && !controls.cheat) {
      return (
        <>
          <p className="aside">{t('learn.needsCheat')}</p>
          {children}
        </>
      );
    }
    return (
      <>
        <p className="aside">
          <b>{t(`lessons.${lesson}.title`)}</b> · {t(`lessons.${lesson}.task`)}
        </p>
        {isThrow ? (
          <ThrowButton key={controls ? past.length : 'idle'} intent={next} controls={controls}>
            {t('aeroplane.throw.these', { dice: listOf(next.split(' ').slice(1)) })}
          </ThrowButton>
        ) : (
          children
        )}
      </>
    );
  }
  if (firstMismatch >= script.length) return children;

  const following: Lesson | undefined = onScript ? LESSON_IDS[LESSON_IDS.indexOf(lesson) + 1] : lesson;
  return (
    <>
      <p className="aside" role="status">
        {onScript && <b>{t('learn.done')} </b>}
        {onScript ? t(`lessons.${lesson}.moral`) : t('learn.strayed')}
      </p>
      <div className="row">
        {following && (
          <Button className="primary grow" disabled={busy} onClick={() => run(() => startLesson(following))}>
            {t(onScript ? 'learn.next' : 'learn.again')}
          </Button>
        )}
        <Link href="/aeroplane/learn" className="button grow">
          {t('learn.all')}
        </Link>
        {onKeepPlaying && (
          <Button className="grow" disabled={busy} onClick={() => run(onKeepPlaying)}>
            {t('learn.keepPlaying')}
          </Button>
        )}
      </div>
    </>
  );
}
