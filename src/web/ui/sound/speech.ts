// Spoken turns, through the browser's own speech.
import { useSyncExternalStore } from 'react';
import { preferences } from '../../device/preferences.ts';
import { language } from '../../locales/language.ts';

/** In-app browsers may have no speech at all. */
const speech: SpeechSynthesis | undefined = window.speechSynthesis;

/** Only a voice on the device itself is used, because the others send the words to a server. */
function findVoice(): SpeechSynthesisVoice | undefined {
  const voices = speech
    ?.getVoices()
    .filter(({ lang, localService }) => localService && lang.startsWith(language.get()));
  return voices?.find(({ lang }) => lang === document.documentElement.lang) ?? voices?.[0];
}

function onVoicesChanged(changed: () => void): () => void {
  speech?.addEventListener?.('voiceschanged', changed);
  return () => speech?.removeEventListener?.('voiceschanged', changed);
}

export function useHasVoice(): boolean {
  return useSyncExternalStore(onVoicesChanged, () => findVoice() !== undefined);
}

/** Interrupts whatever was being said. Does nothing unless the player has switched spoken turns on. */
export function speak(text: string): void {
  const voice = text && preferences.get().spokenTurns && findVoice();
  if (!voice) return;
  speech?.cancel();
  speech?.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang }));
}
