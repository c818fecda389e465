import { useEffect, useState } from 'preact/hooks';

/** Absent in some browsers. */
const speech = globalThis.speechSynthesis as SpeechSynthesis | undefined;

/** Only a voice on the device will do: the others send the text to a server. */
function localVoice(): SpeechSynthesisVoice | undefined {
  // With a region, as in zh-CN, a voice from elsewhere may speak another language.
  const language = new RegExp(`^${document.documentElement.lang || 'en'}\\b`, 'i');
  const voices = speech
    ?.getVoices()
    .filter(({ localService, lang }) => localService && language.test(lang.replace('_', '-')));
  return (
    voices?.find((voice) => voice.default) ?? voices?.find(({ lang }) => lang === navigator.language) ?? voices?.[0]
  );
}

/** Browsers find their voices some time after the page has loaded. */
export function useHasVoice(): boolean {
  const [hasVoice, setHasVoice] = useState(false);
  useEffect(() => {
    const look = (): void => setHasVoice(localVoice() !== undefined);
    look();
    speech?.addEventListener('voiceschanged', look);
    return () => speech?.removeEventListener('voiceschanged', look);
  }, []);
  return hasVoice;
}

export const stopSpeaking = (): void => speech?.cancel();

/** Says this in place of whatever is being said. */
export function speak(text: string): void {
  const voice = localVoice();
  if (!voice) return;
  stopSpeaking();
  const utterance = new SpeechSynthesisUtterance(text.replace(/[{}\u2068\u2069]+/g, ' '));
  speech?.speak(Object.assign(utterance, { voice, lang: voice.lang, rate: 0.9 }));
}
