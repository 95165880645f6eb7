import { type ReactNode, useEffect, useEffectEvent, useMemo, useState } from 'react';
import type { GameView, StageProps, Trial } from './game-view.ts';

interface Props extends StageProps {
  readonly view: GameView;
  /** Takes the controller's place. It renders a `.stage-panel`. */
  readonly panel?: ReactNode;
  /** Given while other screens should see what this player is trying. */
  readonly onConsider?: (choice: string | null) => void;
}

/** A game's board and its controller on one screen, sharing the choice that is being tried. */
export function Stage({ view, children, panel, onConsider, ...stage }: Props): ReactNode {
  // States are compared by content, because they are rebuilt when the log is fetched again after a lost connection.
  const position = useMemo(() => JSON.stringify(stage.state), [stage.state]);
  const [tried, setTried] = useState<{ position: string; value: unknown } | null>(null);
  const valueIn = (stored: typeof tried): unknown => (stored?.position === position ? stored.value : null);
  const trial: Trial<unknown> = [
    valueIn(tried),
    (update) => setTried((stored) => ({ position, value: update(valueIn(stored)) })),
  ];

  const choice = onConsider && view.previewOf({ ...stage, trial });
  const consider = useEffectEvent(() => choice !== undefined && onConsider?.(choice));
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new choice or position is the reason to send
  useEffect(() => void consider(), [choice, position]);

  return (
    <>
      {!stage.boardHidden && <view.Board {...stage} trial={trial} />}
      {panel || (
        <view.Controller {...stage} trial={trial}>
          {children}
        </view.Controller>
      )}
    </>
  );
}
