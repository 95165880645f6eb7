import './table.css';
import { t } from 'i18next';
import {
  ChevronFirst,
  ChevronLast,
  ChevronLeft,
  ChevronRight,
  type LucideIcon,
  Pause,
  Play as PlayIcon,
} from 'lucide-react';
import { type ReactNode, use, useCallback, useEffect, useMemo, useState } from 'react';
import { Link, useParams } from 'wouter';
import type { Made } from '../../protocol/api.ts';
import { foldRecords, type Play, type Table, type TableRecord } from '../../protocol/table.ts';
import type { GameView } from '../game-view.ts';
import { api } from '../net/api.ts';
import { viewOf } from '../net/connection.ts';
import { goToTable } from '../net/tables.ts';
import { useApi } from '../net/use-api.ts';
import { DeadEnd } from '../ui/dead-end.tsx';
import { useBusy } from '../ui/fields.tsx';
import { LanguageSwitch } from '../ui/page.tsx';
import { Arena, useRoomy } from './arena.tsx';
import { stateAt, useHistory } from './history.ts';
import { Announcer, Log } from './log.tsx';
import { namesOf } from './names.ts';
import { Scoreboard } from './scoreboard.tsx';
import { PracticeTag } from './tags.tsx';
import { usePlayback } from './use-playback.ts';

const SPEEDS = [1, 2, 4] as const;
const BETWEEN_STEPS_MS = 200;

/** It reads the log once and opens no socket, so looking back at a game never sets its bots going. */
export default function ReplayScreen(): ReactNode {
  const { id } = useParams<{ id: string }>();
  const [answer] = useApi<{ records: TableRecord[] }>(`/tables/${id}`);
  if (!answer) return null;
  return answer.ok ? <Loaded key={id} records={answer.value.records} /> : <DeadEnd code={answer.error.code} />;
}

function Loaded({ records }: { records: readonly TableRecord[] }): ReactNode {
  const view = use(viewOf(records));
  const table = useMemo(() => view && foldRecords(view.rules, records), [view, records]);
  return view && table?.play ? <Replay view={view} table={table} play={table.play} /> : <DeadEnd code="not-now" />;
}

function Replay({ view, table, play }: { view: GameView; table: Table; play: Play }): ReactNode {
  const roomy = useRoomy();
  const history = useHistory(view.rules, play);
  const total = history.steps.length;
  const [{ target, animated }, setGoal] = useState({ target: 0, animated: false });
  const [running, setRunning] = useState(false);
  const [speed, setSpeed] = useState<number>(1);
  const [busy, run] = useBusy();
  const { shown, showing } = usePlayback(view.rules, history, target, animated ? 1 / speed : 0, 1);

  useEffect(() => {
    if (!running || shown !== target) return;
    if (shown === total) return setRunning(false);
    const timer = setTimeout(() => setGoal({ target: shown + 1, animated: true }), BETWEEN_STEPS_MS / speed);
    return () => clearTimeout(timer);
  }, [running, shown, target, total, speed]);

  const seek = useCallback((count: number, animate = false): void => {
    setRunning(false);
    setGoal({ target: count, animated: animate });
  }, []);
  const toggle = (): void => {
    if (!running && target === total) seek(0);
    setRunning(!running);
  };
  const button = (name: 'first' | 'back' | 'forward' | 'last', Icon: LucideIcon, count: number): ReactNode => (
    <button
      type="button"
      className="button icon"
      aria-label={t(`replay.${name}`)}
      title={t(`replay.${name}`)}
      onClick={() => seek(Math.max(0, Math.min(total, count)), name === 'forward')}
    >
      <Icon />
    </button>
  );

  const names = namesOf(view, table.seats);
  const state = stateAt(history, shown);
  const past = history.steps.slice(0, shown);
  const log = <Log view={view} names={names} steps={history.steps} shown={target} onSeek={seek} />;
  const playOn = (): Promise<void> => goToTable(api<Made>('POST', `/tables/${table.id}/fork`, { keep: target }));
  return (
    <Arena
      title={t('table.tool.replay')}
      tags={<PracticeTag practice={table.practice} />}
      buttons={<LanguageSwitch />}
      side={
        <>
          <Scoreboard view={view} table={table} state={state} />
          {log}
        </>
      }
    >
      <view.Stage
        state={state}
        past={past}
        showing={showing}
        names={names}
        mine={[]}
        controls={null}
        holdUp={null}
        lesson={null}
      >
        <label className="replay-slider">
          <input
            type="range"
            className="slider"
            aria-label={t('replay.position')}
            min={0}
            max={total}
            value={target}
            onChange={(event) => seek(event.target.valueAsNumber)}
          />
          <span className="signage">{`${target} / ${total}`}</span>
        </label>
        <div className="button-bar">
          {button('first', ChevronFirst, 0)}
          {button('back', ChevronLeft, target - 1)}
          <button
            type="button"
            className="button primary icon"
            aria-label={t(running ? 'common.pause' : 'common.play')}
            onClick={toggle}
          >
            {running ? <Pause /> : <PlayIcon />}
          </button>
          {button('forward', ChevronRight, target + 1)}
          {button('last', ChevronLast, total)}
          <button
            type="button"
            className="button icon"
            aria-label={t('replay.speed', { speed })}
            onClick={() => setSpeed(SPEEDS.find((next) => next > speed) ?? 1)}
          >
            {speed}×
          </button>
        </div>
        <div className="button-bar">
          <button
            type="button"
            className="button"
            disabled={busy || view.rules.toAct(stateAt(history, target)) === null}
            onClick={() => run(playOn)}
          >
            {t('replay.playOn')}
          </button>
          <Link href={`/table/${table.id}`} className="button">
            {t('replay.toTable')}
          </Link>
        </div>
        {!roomy && log}
      </view.Stage>
      <Announcer view={view} names={names} steps={past} />
    </Arena>
  );
}
