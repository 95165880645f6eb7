import { LANGUAGES, type Language } from '../../basics/language.ts';
import { PACES, type Pace } from '../../protocol/table.ts';
import { Store } from './store.ts';

export const THEMES = ['system', 'light', 'dark', 'contrast', 'sunset', 'teahouse'] as const;

/** What this browser remembers between visits. */
interface Preferences {
  /** Null follows the browser. */
  readonly language: Language | null;
  /** For new tables. */
  readonly pace: Pace;
  readonly playForcedMoves: boolean;
  readonly largeText: boolean;
  readonly spokenTurns: boolean;
  readonly tutor: boolean;
  readonly theme: (typeof THEMES)[number];
  /** Volumes, from 0 to 1. */
  readonly music: number;
  readonly effects: number;
  readonly tipsSeen: readonly string[];
  readonly keepOfferSeen: boolean;
  /** Which of a host's addresses the invitations use. */
  readonly guestAddress: string | null;
}

const KEY = 'layover.preferences';

function stored(): Partial<Preferences> {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? '{}') ?? {};
  } catch {
    return {};
  }
}

function volume(value: unknown, initial: number): number {
  return typeof value === 'number' && value >= 0 && value <= 1 ? value : initial;
}

function read(): Preferences {
  const {
    language,
    pace,
    playForcedMoves,
    largeText,
    spokenTurns,
    tutor,
    theme,
    music,
    effects,
    tipsSeen,
    keepOfferSeen,
    guestAddress,
  } = stored();
  return {
    language: LANGUAGES.find((known) => known === language) ?? null,
    pace: PACES.find((known) => known === pace) ?? 'normal',
    playForcedMoves: playForcedMoves !== false,
    largeText: largeText === true,
    spokenTurns: spokenTurns === true,
    tutor: tutor === true,
    theme: THEMES.find((known) => known === theme) ?? 'system',
    music: volume(music, 0.4),
    effects: volume(effects, 0.7),
    tipsSeen: Array.isArray(tipsSeen) ? tipsSeen : [],
    keepOfferSeen: keepOfferSeen === true,
    guestAddress: guestAddress ?? null,
  };
}

export const preferences = new Store<Preferences>(read());

// This fires for a change made in another tab.
addEventListener('storage', ({ key }) => key === KEY && preferences.set(read()));

export function prefer(changes: Partial<Preferences>): void {
  preferences.set({ ...preferences.get(), ...changes });
  try {
    // Only the changes are written, because this tab may have been asleep while another changed something else.
    localStorage.setItem(KEY, JSON.stringify({ ...stored(), ...changes }));
  } catch {
    // Private browsing may refuse. The choice still holds until the page closes.
  }
}
