import { LANGUAGES, type Language } from '../basics/language.ts';
import { PACES, type Pace } from '../protocol/table.ts';
import { Store } from './store.ts';

/** What this browser remembers between visits. */
interface Preferences {
  /** Null follows the browser. */
  readonly language: Language | null;
  /** For new tables. */
  readonly pace: Pace;
  readonly playForcedMoves: boolean;
}

const KEY = 'layover.preferences';

function stored(): Partial<Preferences> {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? '{}') ?? {};
  } catch {
    return {};
  }
}

const { language, pace, playForcedMoves } = stored();
export const preferences = new Store<Preferences>({
  language: LANGUAGES.find((known) => known === language) ?? null,
  pace: PACES.find((known) => known === pace) ?? 'normal',
  playForcedMoves: playForcedMoves !== false,
});

export function prefer(changes: Partial<Preferences>): void {
  preferences.set({ ...preferences.get(), ...changes });
  try {
    localStorage.setItem(KEY, JSON.stringify(preferences.get()));
  } catch {
    // Private browsing may refuse. The choice still holds until the page closes.
  }
}
