import { t } from 'i18next';
import { Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { inSentence, percent } from '../../basics/text.ts';
import { isTeamGame } from '../../games/game.ts';
import { distanceOf, isContest, type Placing, seatsInPlay } from '../../protocol/places.ts';
import type { GameResult } from '../../protocol/rewards.ts';
import { runningScoreOf } from '../../protocol/running-score.ts';
import type { Play } from '../../protocol/table.ts';
import { holds } from '../../protocol/table-queries.ts';
import type { Played } from '../stage/game-view.ts';
import { winnerText } from '../stage/names.ts';
import { BotHeadIcon } from '../ui/bot-head.tsx';
import { Earnings } from '../ui/coins.tsx';
import type { TableSession } from './session.ts';

interface PodiumProps {
  readonly session: TableSession;
  readonly play: Play;
  readonly isFinal: boolean;
  resultOf(placing: Placing): GameResult | undefined;
}

/** Nobody is first while the leader is a stand-in, or when time ran out with the leaders level. */
export function resultHeadline({ view, names }: TableSession, { placings, state }: Play): string {
  const [firstToFinish] = view.rules.standings(state);
  const otherwise =
    firstToFinish === undefined ? t('result.level') : t('table.winsForfeited', { name: names[firstToFinish] ?? '' });
  return winnerText(placings, names) ?? otherwise;
}

/** The wins over this table's rematches, most first. */
export function RunningScore({ session: { table, names } }: { session: TableSession }): ReactNode {
  const wins = runningScoreOf(table);
  if (!wins) return null;
  const inOrder = seatsInPlay(table).sort((one, other) => (wins[other] ?? 0) - (wins[one] ?? 0));
  return (
    <p className="running-score">
      <b className="signage">{t('result.runningScore')}</b>{' '}
      {inOrder.map((seat) => `${inSentence(names[seat] ?? '')} ${wins[seat]}`).join(' · ')}
    </p>
  );
}

/** A step for each place that has been given. */
export function Podium({ session: { view, table, names }, play, isFinal, resultOf }: PodiumProps): ReactNode {
  const noteOn = ({ seat, occupant, forfeit }: Placing): string => {
    if (forfeit) return t(isContest(table) ? 'result.forfeit' : 'result.playedByBot');
    const progress = distanceOf(view.rules, play, seat) ?? 1;
    if (progress < 1) return t('result.progress', { share: percent(Math.min(progress, 0.99), 0) });
    return holds(table.hinted, occupant) ? t('table.tag.hinted') : '';
  };
  const hasEarnings = play.placings.some(resultOf);
  return (
    <ol
      className={isFinal ? 'podium standings' : 'podium'}
      data-teams={isTeamGame(view.rules, play.state) || undefined}
    >
      {play.placings.map((placing) => (
        <li key={placing.seat} data-place={placing.place} data-colour={view.colourOf(placing.seat)}>
          {placing.place === 1 && <Trophy />}
          {placing.occupant.kind === 'bot' ? <BotHeadIcon /> : <view.Badge seat={placing.seat} />}
          <b className="signage clip">{names[placing.seat]}</b>
          <span className="podium-step signage">{view.scoreOf?.(play.state, placing.seat) ?? placing.place}</span>
          <span className={hasEarnings ? 'podium-notes with-earnings' : 'podium-notes'}>
            <small className="muted">{noteOn(placing)}</small>
            <Earnings result={resultOf(placing)} />
          </span>
        </li>
      ))}
    </ol>
  );
}

export function Story({
  session: { view, names },
  steps,
}: {
  session: TableSession;
  steps: readonly Played[];
}): ReactNode {
  const lines = view.tellStory?.(steps) ?? [];
  if (lines.length === 0) return null;
  return (
    <dl className="story">
      {lines.map(({ title, seat, detail }) => (
        <div key={title}>
          <dt className="muted">{title}</dt>
          <dd>
            <view.Badge seat={seat} />
            <b className="clip">{names[seat]}</b>
            <span>{detail}</span>
          </dd>
        </div>
      ))}
    </dl>
  );
}
