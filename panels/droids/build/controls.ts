import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { buttonOfKey, DEFAULT_KEYS, type KeyMap, type PadButton, playableKey, withKey } from '../../../app/droids/keys';
import { fromArena } from '../../../app/droids/messages';
import type { Team } from '../../../engine/droids';
import { host, useLatest } from '../../common/host';
import { belongsElsewhere, keyName, undoKeys, useKeys } from '../../common/keys';
import type { Players } from '../player';

interface Remapping {
  /** The button whose new key comes next. */
  readonly waiting?: { readonly team: Team; readonly button: PadButton };
}

export interface Controls {
  readonly keys: KeyMap;
  /** Null unless keys are being changed. */
  readonly remapping: Remapping | null;
  readonly toggleRemapping: () => void;
  readonly resetKeys: () => void;
  readonly press: (team: Team, button: PadButton) => void;
}

/** Hands each key and button to its player, or gives a button a new key. */
export function useControls(players: Players, saved: KeyMap): Controls {
  const [remapping, setRemapping] = useState<Remapping | null>(null);
  // The setting takes a moment to come back, and the next change must build on this one.
  const [unsaved, setUnsaved] = useState<KeyMap | null>(null);
  useLayoutEffect(() => setUnsaved(null), [JSON.stringify(saved)]);
  const keys = unsaved ?? saved;
  const save = (next: KeyMap | null): void => {
    setUnsaved(next ?? DEFAULT_KEYS);
    setRemapping({});
    host.send(fromArena.setKeys, next);
  };

  const lastTeam = useRef<Team>('red');
  const press = (team: Team, button: PadButton): void => {
    if (remapping) setRemapping({ waiting: { team, button } });
    else players[(lastTeam.current = team)].press(button);
  };
  const byLastPlayer = (button: PadButton) => (): void => press(lastTeam.current, button);
  useKeys(
    remapping
      ? { Escape: () => setRemapping(remapping.waiting ? {} : null) }
      : undoKeys(byLastPlayer('undo'), byLastPlayer('redo')),
  );

  const onKey = useLatest((event: KeyboardEvent): void => {
    // One player's Shift must not stop the other's keys.
    const key = playableKey(keyName(event).replace(/^Shift\+/, ''));
    // The button that waits for its key has the focus, and would take Space as a press.
    const isNewKey = remapping?.waiting && key === 'Space';
    if (!key || (belongsElsewhere(event) && !isNewKey)) return;
    // The setting may name a letter of another alphabet.
    const target = buttonOfKey(keys, event.key.toLowerCase()) ?? buttonOfKey(keys, key);
    if (remapping?.waiting) save(withKey(keys, remapping.waiting.team, remapping.waiting.button, key));
    else if (!target || remapping) return;
    else if (!event.repeat || target.button === 'up' || target.button === 'down') press(target.team, target.button);
    event.preventDefault();
    event.stopPropagation();
  });
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey.current(event);
    document.addEventListener('keydown', listener);
    return () => document.removeEventListener('keydown', listener);
  }, []);

  return {
    keys,
    remapping,
    press,
    toggleRemapping: () => setRemapping(remapping ? null : {}),
    resetKeys: () => save(null),
  };
}
