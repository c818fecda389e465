import { Fragment, type JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { clamp } from '../../art/common/geometry';
import { counted } from '../../engine/common/words';
import { isOpener, type ParsedProgram } from '../../engine/droids';
import { classes, Icon } from '../common/controls';
import { hueOf, WordSymbol } from './symbols';

interface ListingProps {
  readonly label: string;
  /** It must be valid. */
  readonly program: ParsedProgram;
  /** The word after which the next one goes, and what to write there. */
  readonly gap?: { readonly after: number; readonly text: string };
  /** The word that is running. */
  readonly lit?: number;
  readonly onPick?: (word: number) => void;
}

interface Row {
  readonly word: string;
  readonly hue: string;
  readonly depth: number;
  /** The depth of what comes next. */
  readonly inner: number;
}

/** A longer program shows the part round the gap or the lit line. */
const MOST_ROWS = 300;

function rowsOf({ words }: ParsedProgram): Row[] {
  const open: string[] = [];
  return words.map(({ keyword }) => {
    const word = keyword ?? 'END';
    const hue = hueOf((word === 'END' && open.pop()) || word);
    const depth = open.length;
    if (word === 'BEGIN' || isOpener(word)) open.push(word);
    return { word, hue, depth, inner: open.length };
  });
}

/** A program as blocks, a word to a line. */
export function Listing({ label, program, gap, lit, onPick }: ListingProps): JSX.Element {
  const rows = useMemo(() => rowsOf(program), [program]);
  const list = useRef<HTMLOListElement>(null);
  const focus = gap?.after ?? lit ?? 0;
  const first = clamp(focus - MOST_ROWS / 2, 0, Math.max(0, rows.length - MOST_ROWS));
  const below = rows.length - first - MOST_ROWS;

  // Scrolls now and on each resize. Not by scrollIntoView, which would move the whole page under the other player.
  useLayoutEffect(() => {
    const [holder, row] = [list.current, list.current?.querySelector<HTMLElement>('.gap, .lit')];
    if (!holder || !row) return undefined;
    const observer = new ResizeObserver(() => {
      const [top, room] = [row.offsetTop, row.offsetHeight];
      holder.scrollTop = clamp(holder.scrollTop, top + 2.3 * room - holder.clientHeight, top - room);
    });
    observer.observe(holder);
    return () => observer.disconnect();
  }, [gap?.after, lit, rows]);

  return (
    <ol class={classes('listing', onPick && 'pickable')} aria-label={label} tabIndex={0} ref={list}>
      {first > 0 && <li class="quiet">… {counted(first, 'more line')}</li>}
      {rows.slice(first, first + MOST_ROWS).map(({ word, hue, depth, inner }, shown) => {
        const index = first + shown;
        return (
          <Fragment key={index}>
            <li
              class={classes('line', hue, index === lit && 'lit')}
              style={{ '--depth': depth }}
              aria-current={index === lit}
              onClick={() => onPick?.(index)}
            >
              <span class="word">
                {word !== 'END' && <WordSymbol word={word} />}
                {word}
              </span>
              {index === lit && <Icon name="arrow-left" />}
            </li>
            {index === gap?.after && (
              <li class="gap" style={{ '--depth': inner }}>
                <span class="word">{gap.text}</span>
              </li>
            )}
          </Fragment>
        );
      })}
      {below > 0 && <li class="quiet">… {counted(below, 'more line')}</li>}
    </ol>
  );
}
