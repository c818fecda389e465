import { useLayoutEffect, useState } from 'preact/hooks';
import { Emitter, type Event } from 'vscode-jsonrpc';
import { fragmentOf, type Place, placeOf } from '../../app/kodable/player/links';
import type { Tone } from '../../panels/common/controls';

export interface News {
  readonly message: string;
  readonly tone: Tone;
}

const changes = new Emitter<void>();
let news: News | null = null;

/** Renders again at each event. */
export function useChanges(event: Event<void>): void {
  const [, setCount] = useState(0);
  useLayoutEffect(() => {
    const listening = event(() => setCount((count) => count + 1));
    return () => listening.dispose();
  }, [event]);
}

/** Says something above the screen, until it is put away or the pupil goes elsewhere. */
export function tell(message: string | null, tone: Tone = 'good'): void {
  news = message === null ? null : { message, tone };
  changes.fire();
}

/** With `isInstead`, Back does not return to the present place. */
export function go(place: Place, isInstead = false): void {
  if (fragmentOf(place) !== location.hash)
    history[isInstead ? 'replaceState' : 'pushState'](null, '', fragmentOf(place));
  tell(null);
}

addEventListener('hashchange', () => tell(null));

export function useNavigation(): { place: Place; news: News | null } {
  useChanges(changes.event);
  return { place: placeOf(location.hash), news };
}
