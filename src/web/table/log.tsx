import './table.css';
import { t } from 'i18next';
import { memo, type ReactNode, useEffect, useRef } from 'react';
import { language, sentences } from '../locales/language.ts';
import type { GameView, Played } from '../stage/game-view.ts';
import { standInNote } from '../stage/names.ts';

interface LogProps {
  readonly view: GameView;
  readonly names: readonly string[];
  readonly steps: readonly Played[];
  /** In a replay: how many steps have been shown, and how to go to another count. */
  readonly shown?: number;
  onSeek?(count: number): void;
}

/** Lines drawn on either side of the current one. The replay's slider reaches the rest of a very long game. */
const WINDOW = { live: 120, replay: 1000 };

export function Log({ view, names, steps, shown = steps.length, onSeek }: LogProps): ReactNode {
  const list = useRef<HTMLOListElement>(null);
  const following = useRef(true);
  const lastScrolledFor = useRef(shown);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new line is the reason to scroll
  useEffect(() => {
    const element = list.current as HTMLElement;
    const current = element.querySelector<HTMLElement>('[aria-current="step"]');
    const hidden =
      current &&
      Math.abs(current.offsetTop - element.scrollTop - element.clientHeight / 2) > element.clientHeight / 2 - 30;
    if (hidden) element.scrollTop = current.offsetTop - element.clientHeight / 2;
    else if (!onSeek && following.current) element.scrollTop = element.scrollHeight;
    lastScrolledFor.current = shown;
  }, [shown]);

  const reach = onSeek ? WINDOW.replay : WINDOW.live;
  const from = Math.max(0, shown - reach);
  return (
    <ol
      ref={list}
      className="log"
      aria-label={t('table.log')}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
      tabIndex={0}
      onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
        // Lines that have come since the last scroll are below the edge, though the reader has not left the end.
        if (lastScrolledFor.current !== shown) return;
        following.current = scrollHeight - scrollTop - clientHeight < 60;
      }}
    >
      {steps.length === 0 && <li className="muted">{t('table.logEmpty')}</li>}
      {steps.slice(from, shown + reach).map((played, offset) => {
        const count = from + offset + 1;
        const previous = steps[count - 2];
        const opens = previous?.seat !== played.seat || previous.byStandIn !== played.byStandIn;
        const wording = [language.get(), ...names].join('\n');
        return (
          <Line
            key={count}
            {...{ view, played, opens, count, onSeek, wording }}
            current={!!onSeek && count === shown}
          />
        );
      })}
    </ol>
  );
}

interface LineProps extends Pick<LogProps, 'view' | 'onSeek'> {
  readonly played: Played;
  readonly count: number;
  /** It is the first of a run of actions by one person or bot. */
  readonly opens: boolean;
  readonly current: boolean;
  /** The language and the names in one string, so that an old line is worded again only when they change. */
  readonly wording: string;
}

const Line = memo(function Line({ view, played, count, opens, current, wording, onSeek }: LineProps): ReactNode {
  const names = wording.split('\n').slice(1);
  const words = sentences([opens ? standInNote(played, names) : '', view.describe(played, names)]);
  return (
    <li className={opens ? 'opens' : undefined} aria-current={current ? 'step' : undefined}>
      {opens && <view.Badge seat={played.seat} />}
      {onSeek ? (
        <button type="button" tabIndex={-1} onClick={() => onSeek(count)}>
          {words}
        </button>
      ) : (
        words
      )}
    </li>
  );
});

/** Reads each action to a screen reader, whether or not the log is on the screen. */
export function Announcer({ view, names, steps }: Pick<LogProps, 'view' | 'names' | 'steps'>): ReactNode {
  const from = Math.max(0, steps.length - 4);
  return (
    <div className="unseen" role="log">
      {steps.slice(from).map((played, offset) => (
        <p key={from + offset}>{sentences([standInNote(played, names), view.describe(played, names)])}</p>
      ))}
    </div>
  );
}
