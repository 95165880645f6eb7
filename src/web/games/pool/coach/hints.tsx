import './coach.css';
import { t } from 'i18next';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Advice } from '../../../../games/game.ts';
import { makeIntent } from '../../../../games/pool/notation.ts';
import type { State } from '../../../../games/pool/state.ts';
import { Button, IconButton } from '../../../ui/button.tsx';
import type { Cue } from '../play/cue.ts';
import { focusTable } from '../table/table.tsx';
import { callInWords } from '../words.ts';
import { purposeInWords, readAdvice } from './advised-shot.ts';

interface HintsProps {
  readonly state: State;
  readonly cue: Cue;
  readonly hints: readonly Advice[];
}

/** A long shot is shown only when nothing is better. */
const isWorthShowing = ({ success = 0 }: Advice, index: number): boolean => index === 0 || success >= 0.3;

/** The coach's shots, best first. A tap on one sets the cue for it. */
export default function Hints({ state, cue, hints }: HintsProps): ReactNode {
  const chosen = cue.advised && makeIntent({ type: 'shoot', shot: cue.advised });
  return (
    <>
      <fieldset className="pool-hints">
        <legend>{t('poolCoach.hints')}</legend>
        {hints.filter(isWorthShowing).map((advice) => {
          const { shot, purpose, success } = readAdvice(state, advice);
          return (
            <Button
              key={advice.action}
              aria-label={t('poolCoach.works', { shot: purposeInWords(purpose), success })}
              aria-pressed={makeIntent({ type: 'shoot', shot }) === chosen}
              onClick={() => {
                cue.follow(shot);
                focusTable();
              }}
            >
              <span>{callInWords(purpose)}</span>
              <b className="signage">{success}</b>
            </Button>
          );
        })}
      </fieldset>
      <IconButton
        icon={X}
        label={t('common.close')}
        className=""
        onClick={() => {
          cue.set({ hints: undefined, advised: undefined });
          focusTable();
        }}
      />
    </>
  );
}
