// The shot that a player is aiming, as a line of the game's notation, for the other screens.
import { CUE, type Layout } from '../../../../games/pool/balls.ts';
import { whyIllegal } from '../../../../games/pool/legal.ts';
import { makeIntent, parseAction, parseIntent } from '../../../../games/pool/notation.ts';
import type { Shot } from '../../../../games/pool/shot.ts';
import { ballsOn, type State } from '../../../../games/pool/state.ts';
import type { ShotPreview } from '../table/painter.ts';
import { gameCueOf, type PoolProps } from './game-cue.ts';

export interface Aim {
  /** With the cue ball where the player has put it. */
  readonly balls: Layout;
  readonly preview: ShotPreview;
}

export function previewOf(props: PoolProps): string | null {
  const cue = gameCueOf(props);
  return cue && makeIntent({ type: 'shoot', shot: cue.preview.shot });
}

/** Null for anything but a shot that could be played. */
export function readPreview(state: State, line?: string | null): Aim | null {
  const intent = line ? parseIntent(line) : null;
  return intent?.type === 'shoot' && !whyIllegal(state, intent) ? aimOf(state, intent.shot) : null;
}

/** The coach's shot, with its paths. */
export function readSuggestion(state: State, line?: string): Aim | null {
  const action = line ? parseAction(line) : null;
  return action?.type === 'shoot' && !whyIllegal(state, action) ? aimOf(state, action.shot, action.shot) : null;
}

function aimOf(state: State, shot: Shot, advised?: Shot): Aim {
  return {
    balls: shot.from ? state.balls.with(CUE, shot.from) : state.balls,
    preview: {
      shot,
      advised,
      on: shot.call === 'push-out' ? null : ballsOn(state),
      inKitchen: state.inHand === 'kitchen',
      handle: null,
    },
  };
}
