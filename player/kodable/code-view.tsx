import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Span } from '../../engine/common/text';
import { t, tLesson } from '../../engine/common/translation';
import {
  CODE_STYLES,
  type CodeLanguage,
  type CodeLine,
  gapIn,
  parseProgram,
  rewordTask,
  showAs,
} from '../../engine/kodable';
import { classes } from '../../panels/common/controls';

interface CodeViewProps {
  readonly language: CodeLanguage;
  readonly text: string;
  /** The move that is running, and then the call that it is in. */
  readonly running?: readonly Span[];
  readonly picked?: readonly Span[];
}

/** The program in Python or JavaScript, with the running line lit and kept in view. */
export function CodeView({ language, text, running = [], picked = [] }: CodeViewProps): JSX.Element {
  const shown = rewordTask(text, tLesson);
  const shift = shown.length - text.length;
  const { preamble, body } = useMemo(() => showAs(language, shown, parseProgram(shown)), [language, shown]);
  const paper = useRef<HTMLDivElement>(null);
  const lineOf = (span?: Span): number => body.findIndex(({ source }) => span && source?.start === span.start + shift);
  const [runningLines, pickedLines] = [running.map(lineOf), picked.map(lineOf)];

  // Not `scrollIntoView`, which would move the whole page on a phone.
  const scrollTo = (index: number, share: number): void => {
    const line = paper.current?.querySelectorAll<HTMLElement>('.own > div')[index];
    if (line)
      paper.current?.scrollTo({ top: line.offsetTop - (paper.current.clientHeight - line.offsetHeight) * share });
  };
  // Where there is no room for it all, the learner's own lines come first, and a new last line comes into view.
  const [count, focus] = [body.length, runningLines.at(0) ?? pickedLines.at(0) ?? -1];
  const countBefore = useRef(count);
  useLayoutEffect(() => scrollTo(0, 0.05), [language]);
  useLayoutEffect(() => {
    if (count > countBefore.current) scrollTo(count - 1, 0.95);
    countBefore.current = count;
  }, [count]);
  useLayoutEffect(() => scrollTo(focus, 0.5), [focus, language]);

  const label = t('Your program in {language}', { language: CODE_STYLES[language].name });
  return (
    <div ref={paper} class="paper code" dir="ltr" role="region" aria-label={label} tabIndex={0}>
      <section class="given">
        {preamble.map((line, index) => (
          <div key={index}>{coloured(line)}</div>
        ))}
      </section>
      <section class="own">
        {body.map((line, index) => (
          <div
            key={index}
            class={classes(runningLines.includes(index) && 'running', pickedLines.includes(index) && 'picked')}
            aria-current={index === runningLines[0] ? 'step' : undefined}
          >
            {coloured(line)}
          </div>
        ))}
      </section>
    </div>
  );
}

const STRING_OR_KEYWORD = /("[^"]*"|\b(?:def|for|in|pass|function|let)\b)/;

function coloured(line: CodeLine): JSX.Element {
  const wordsAt = line.comment.indexOf(' ') + 1;
  return (
    <>
      {line.code
        .split(STRING_OR_KEYWORD)
        .map((piece, index) =>
          index % 2 === 0 ? piece : <span class={piece.startsWith('"') ? 'string' : 'keyword'}>{piece}</span>,
        )}
      {gapIn(line)}
      <span class="comment">
        {line.comment.slice(0, wordsAt)}
        <bdi>{line.comment.slice(wordsAt)}</bdi>
      </span>
    </>
  );
}
