import { useEffect } from 'preact/hooks';

/** A soft tone that fades away. Pitches are in hertz, and times in seconds. */
export interface Note {
  readonly pitch: number;
  readonly slidesTo?: number;
  readonly delay?: number;
  readonly length: number;
  readonly volume: number;
}

let audio: AudioContext | undefined;

/** Browsers let a page make sound only from a tap or a key onwards. */
export function useAudio(isOn: boolean): void {
  useEffect(() => {
    if (!isOn) return;
    const wake = (): void => void (audio ??= new AudioContext()).resume();
    if ((navigator.userActivation as UserActivation | undefined)?.hasBeenActive) wake();
    const listening = new AbortController();
    for (const type of ['pointerup', 'click', 'keydown'])
      addEventListener(type, wake, { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, [isOn]);
}

export function playNotes(notes: readonly Note[]): void {
  // Notes given to a sleeping context would all sound at once when it wakes.
  if (audio?.state !== 'running') return;
  for (const { pitch, slidesTo = pitch, delay = 0, length, volume } of notes) {
    const [start, end] = [audio.currentTime + delay, audio.currentTime + delay + length];
    const tone = new OscillatorNode(audio, { type: 'triangle', frequency: pitch });
    tone.frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(slidesTo, end);
    const loudness = new GainNode(audio, { gain: 0 });
    loudness.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(volume, start + 0.015)
      .exponentialRampToValueAtTime(0.001, end);
    tone.connect(loudness).connect(audio.destination);
    tone.start(start);
    tone.stop(end);
  }
}
