import '../../locales/later/coaching.ts';
import './coach-card.css';
import { t } from 'i18next';
import { Check, Lightbulb, X } from 'lucide-react';
import { type ReactNode, useLayoutEffect } from 'react';
import { Button } from '../../ui/button.tsx';
import { useOfferedFocus } from '../../ui/focus.ts';
import { endGesture } from '../../ui/one-gesture.ts';

type Action = readonly [label: string, run: () => void];

interface CoachCardProps {
  readonly tone: keyof typeof ICONS;
  readonly heading: string;
  readonly main: Action;
  readonly other?: Action;
  readonly children?: ReactNode;
}

const ICONS = { good: Check, bad: X, neutral: Lightbulb };

/** What the coach has to say, in the controller's place. */
export function CoachCard({ tone, heading, main, other, children }: CoachCardProps): ReactNode {
  const panel = useOfferedFocus<HTMLElement>('.primary');
  // The card appears under the finger that confirmed a move, and a double tap must not dismiss it.
  useLayoutEffect(endGesture, []);
  const Icon = ICONS[tone];
  return (
    <section ref={panel} className="stage-panel coach-panel" aria-label={t('table.controls')}>
      <div className="coach-card" data-tone={tone} role="alert">
        <h2>
          <Icon />
          {heading}
        </h2>
        {children}
      </div>
      <div className="button-bar">
        {other && <Button onClick={other[1]}>{other[0]}</Button>}
        <Button className="primary" onClick={main[1]}>
          {main[0]}
        </Button>
      </div>
    </section>
  );
}
