import { t } from 'i18next';
import { RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { percent } from '../../../basics/text.ts';
import { MISTAKES_LISTED } from '../../../games/review.ts';
import { describeMove, useCoach } from '../../stage/coach/use-coach.ts';
import type { GameView, Played, ReportProps } from '../../stage/game-view.ts';
import { Button } from '../../ui/button.tsx';
import { Segments } from '../../ui/fields.tsx';

interface CostliestProps extends ReportProps {
  readonly view: GameView;
  /** Whose choices are listed. */
  readonly seat: number;
  readonly finished: boolean;
  onSeat(seat: number): void;
  onSeek(position: number): void;
  onTryAgain(): void;
}

/** Only the mistake that is on the board shows its better move, so that the others can still be tried again. */
export function CostliestChoices(props: CostliestProps): ReactNode {
  const { view, seats, names, steps, assessments, seat, position, finished, onSeat, onSeek, onTryAgain } = props;
  const coach = useCoach(view);
  const listed = assessments
    .flatMap(({ decision }, index) =>
      decision?.seat === seat ? { ...decision, ...coach.costOf(decision), index } : [],
    )
    .filter(({ cost }) => cost >= coach.noise)
    .sort((one, other) => other.cost - one.cost)
    .slice(0, MISTAKES_LISTED);
  const mayTryAgain = finished && listed.some(({ mistake }) => mistake);
  return (
    <section className="stack findings">
      <Segments
        label={t('review.mistakesOf')}
        options={seats}
        value={seat}
        onChange={onSeat}
        show={(option) => <span className="clip">{names[option]}</span>}
      />
      {finished && listed.length === 0 && (
        <p className="muted">{t('review.noMistakes', { noise: percent(coach.noise, 0) })}</p>
      )}
      {mayTryAgain && (
        <Button className="primary" onClick={onTryAgain}>
          <RotateCcw />
          {t('review.tryAgain', { count: listed.length })}
        </Button>
      )}
      <ol className="mistakes">
        {listed.map(({ index, best, cost, cause, mistake }) => {
          const played = steps[index] as Played;
          const isShown = position === index;
          return (
            <li key={index}>
              <button type="button" aria-current={isShown || undefined} onClick={() => onSeek(index)}>
                <b className="signage">−{percent(cost)}</b>
                <span>
                  {cause && <span className="mistake-reason">{cause}</span>}
                  {view.describe(played, names)}
                  {isShown && mistake && (
                    <>
                      <span className="mistake-better">
                        {t('review.better', { move: describeMove(view, played.before, best, names) })}
                      </span>
                      <span className="mistake-reason">
                        {coach.explain(played.before, { worse: played.action, better: best, about: 'worse' })}
                      </span>
                    </>
                  )}
                </span>
              </button>
            </li>
          );
        })}
      </ol>
    </section>
  );
}
