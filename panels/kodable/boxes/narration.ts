import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../../engine/common/translation';
import { type Colour, colourText, narrateEdit } from '../../../engine/kodable';
import { useAnnouncer } from '../../common/announcer';
import type { Level } from '../program/level';

/** Tells a screen reader of each change to the boxes, and of the colour that waits for its arrow. */
export function useNarration({ program, map }: Level, colour: Colour | null): JSX.Element {
  const [region, say] = useAnnouncer();
  const heard = useRef(program);
  useLayoutEffect(() => {
    // Whoever types the text hears it already.
    const isTyped = !document.hasFocus() || document.activeElement?.matches('textarea');
    const change = isTyped ? null : narrateEdit(heard.current, program, map.boxLimit);
    heard.current = program;
    if (change) say(change);
  }, [program]);
  useLayoutEffect(() => {
    if (colour) say(t('Now choose the way to turn on {colour}.', { colour: colourText(colour) }));
  }, [colour]);
  return region;
}
