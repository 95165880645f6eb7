import { t } from 'i18next';
import { CUE, hasRoom, type Layout, rounded } from '../../../../games/pool/balls.ts';
import type { Event } from '../../../../games/pool/events.ts';
import { whyIllegal } from '../../../../games/pool/legal.ts';
import { makeIntent } from '../../../../games/pool/notation.ts';
import { distance, type Point } from '../../../../games/pool/physics/arithmetic.ts';
import { DIAMETER } from '../../../../games/pool/physics/constants.ts';
import { CENTRE_LIMIT, HEAD_STRING } from '../../../../games/pool/physics/table.ts';
import { ILLEGAL_WORDS } from '../../../../games/pool/save/words.ts';
import { ballsOn, ballsToPot, needsCall, type State } from '../../../../games/pool/state.ts';
import { inLanguage } from '../../../locales/language.ts';
import type { Controls, PartProps } from '../../../stage/game-view.ts';
import { toast } from '../../../ui/toasts.tsx';
import { type Cue, cueOf, type SavedCue, type Turn } from './cue.ts';

export type PoolProps = PartProps<State, Event, SavedCue>;

/** Null unless this device is to shoot. */
export function gameCueOf({ state, controls, trial }: PoolProps): Cue | null {
  return cueOf(controls && !state.question ? turnOf(state, controls) : null, trial);
}

function turnOf(state: State, controls: Controls): Turn {
  const inKitchen = state.inHand === 'kitchen';
  return {
    key: null,
    balls: state.balls,
    on: ballsOn(state),
    breaking: state.breaking,
    inKitchen,
    movable: state.inHand ? [CUE] : [],
    callable: needsCall(state) ? ballsToPot(state) : null,
    mayPushOut: state.mayPushOut,
    place: (balls, ball, point) => nearestPlace(balls, ball, point, inKitchen ? HEAD_STRING - 0.001 : undefined),
    shoot(shot) {
      const illegal = whyIllegal(state, { type: 'shoot', shot });
      if (illegal) toast(t('pool.cannot', { cause: inLanguage(ILLEGAL_WORDS[illegal]) }), true);
      else controls.act(makeIntent({ type: 'shoot', shot }));
    },
  };
}

const clamp = (value: number, low: number, high: number): number => Math.max(low, Math.min(high, value));

/** A dragged ball slides along cushions and round other balls instead of sticking. Null if there is no room. */
export function nearestPlace(balls: Layout, ball: number, wanted: Point, farthest = CENTRE_LIMIT.x): Point | null {
  const inside = ({ x, y }: Point): Point =>
    rounded({ x: clamp(x, -CENTRE_LIMIT.x, farthest), y: clamp(y, -CENTRE_LIMIT.y, CENTRE_LIMIT.y) });
  let place = inside(wanted);
  const blocker = balls.find((other, number) => other && number !== ball && distance(other, place) < DIAMETER);
  if (blocker) {
    const push = (DIAMETER + 0.0005) / (distance(blocker, place) || 1);
    place = inside({ x: blocker.x + push * (place.x - blocker.x), y: blocker.y + push * (place.y - blocker.y) });
  }
  return hasRoom(balls, ball, place) ? place : null;
}
