import './table.css';
import { t } from 'i18next';
import { Crown } from 'lucide-react';
import type { ReactNode } from 'react';
import { placesShown } from '../../protocol/places.ts';
import { runningScoreOf } from '../../protocol/running-score.ts';
import type { Table, TableSeat } from '../../protocol/table.ts';
import { allows, holds, seatsShown, turnOf } from '../../protocol/table-queries.ts';
import type { GameView } from '../stage/game-view.ts';
import { botName, namesOf } from '../stage/names.ts';
import { BotHeadIcon } from '../ui/bot-head.tsx';
import { hasOtherPeople, isPresent, type TableSession } from './session.ts';

interface ScoreboardProps {
  readonly view: GameView;
  readonly table: Table;
  readonly state: unknown;
  /** `state` is the game's current position. */
  readonly isLatest: boolean;
  /** Absent in a replay, where nobody is present or away. */
  readonly session?: TableSession;
}

export function roleOf(seat: TableSeat, session?: TableSession): string {
  if (seat.kind === 'bot') return botName(seat);
  if (seat.kind !== 'human') return t(`seats.${seat.kind}`);
  if (!session) return '';
  if (seat.autopilot) return t('table.tool.autopilot');
  if (session.held.includes(seat.player)) return t('seats.you');
  return t(isPresent(session, seat.player) ? 'seats.here' : 'seats.away');
}

export function OwnerMark({ seat, session }: { seat: TableSeat; session?: TableSession }): ReactNode {
  const shows =
    session && holds([session.table.owner], seat) && allows(session.table, 'configure') && hasOtherPeople(session);
  return shows && <Crown className="owner-mark" role="img" aria-hidden={false} aria-label={t('seats.owner')} />;
}

interface TeamBadgeProps {
  readonly view: GameView;
  readonly names: readonly string[];
  readonly seat: number;
  readonly partner: number | null;
}

/** A seat's badge, with its partner's behind it. */
function TeamBadge({ view, names, seat, partner }: TeamBadgeProps): ReactNode {
  if (partner === null) return <view.Badge seat={seat} />;
  const label = t('table.partner', { name: names[partner] ?? '' });
  return (
    <span className="team-badge" role="img" aria-label={label} title={label}>
      <view.Badge seat={partner} />
      <view.Badge seat={seat} />
    </span>
  );
}

/** Who plays, whose turn it is, and how far each has got. */
export function Scoreboard({ view, table, state, isLatest, session }: ScoreboardProps): ReactNode {
  const names = namesOf(view, seatsShown(table));
  const places = placesShown(view.rules, table, state, isLatest);
  const turn = isLatest ? turnOf(view.rules, table) : view.rules.toAct(state);
  const wins = runningScoreOf(table);
  return (
    <ul className="scoreboard" aria-label={t('table.players')}>
      {seatsShown(table).map(
        (seat, index) =>
          seat.kind !== 'empty' && (
            <li key={index} aria-current={turn === index || undefined}>
              <TeamBadge
                view={view}
                names={names}
                seat={index}
                partner={view.rules.partnerOf?.(state, index) ?? null}
              />
              <span className="grow">
                <b className="signage clip">{names[index]}</b>
                <small className="clip">
                  <OwnerMark seat={seat} session={session} />
                  {wins && (
                    <span
                      className="running-wins"
                      role="img"
                      aria-label={t('result.wins', { count: wins[index] ?? 0 })}
                    >
                      ★{wins[index]}{' '}
                    </span>
                  )}
                  {places[index] ? t('table.place', { count: places[index], ordinal: true }) : roleOf(seat, session)}
                </small>
              </span>
              {seat.kind === 'bot' && <BotHeadIcon />}
              <view.Progress state={state} seat={index} />
            </li>
          ),
      )}
    </ul>
  );
}
