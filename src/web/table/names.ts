import { t } from 'i18next';
import type { TableSeat } from '../../protocol/table.ts';
import type { GameView } from '../game-view.ts';

export function namesOf(view: GameView, seats: readonly TableSeat[]): string[] {
  return seats.map((seat, index) => ('name' in seat && seat.name) || view.seatName(index));
}

export function botName(seat: Extract<TableSeat, { kind: 'bot' }>): string {
  return t('table.bot', { level: t(`level.${seat.level}`) });
}
