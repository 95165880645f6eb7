import './panel.css';
import { t } from 'i18next';
import type { ReactNode } from 'react';
import { shorten } from '../../../basics/text.ts';
import { COLOURS } from '../../../games/aeroplane/board.ts';
import { RECALLING_ROLL } from '../../../games/aeroplane/dice.ts';
import type { State } from '../../../games/aeroplane/state.ts';
import { listOf } from '../../locales/language.ts';
import { TokenIcon } from '../board/token.tsx';
import { Die } from './dice.tsx';
import type { Frame } from './frames.ts';

/** A long name must not push the rest of the headline out of sight. */
const HEADLINE_NAME = 9;

interface StatusProps {
  readonly scene: State;
  readonly frame: Frame | null;
  readonly names: readonly string[];
  readonly mine: readonly number[];
  readonly caption: string;
  /** Replaces whose turn it is. */
  readonly halt?: string;
}

/** Whose turn it is, what is awaited, the dice, and how many high rolls have been thrown. */
export function Status({ scene, frame, names, mine, caption, halt }: StatusProps): ReactNode {
  const { turn, dice, highRolls } = scene;
  const name = shorten(names[turn] ?? '', HEADLINE_NAME);
  const yours = mine.length === 1 && mine[0] === turn;
  const playing = yours ? t('aeroplane.status.yourTurn') : t('aeroplane.status.turn', { name });
  const headline = halt ?? (scene.awaiting === 'over' ? t('table.wins', { name }) : playing);
  // Dice that are left from an earlier roll, or from none, must not look like this one.
  const spent = !frame && scene.awaiting === 'roll';
  const tumbleMs = frame?.event.type === 'roll' ? frame.ms : undefined;
  return (
    <div className={halt ? 'status halted' : 'status'} data-colour={COLOURS[turn]}>
      <TokenIcon seat={turn} />
      <div className="status-words">
        <h2 key={headline} className="clip">
          {headline}
        </h2>
        <p>{caption}</p>
      </div>
      <div className="status-dice">
        <div
          className={spent ? 'dice spent' : 'dice'}
          role="img"
          aria-label={t('aeroplane.status.dice', { dice: listOf(dice) })}
        >
          {dice.map((face, index) => (
            <Die key={index} face={face} tumbleMs={tumbleMs} />
          ))}
        </div>
        <p className="high-rolls" data-thrown={highRolls}>
          {t('aeroplane.status.high', { thrown: highRolls, most: RECALLING_ROLL })}
        </p>
      </div>
    </div>
  );
}
