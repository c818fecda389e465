import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Emitter } from 'vscode-jsonrpc';
import { toPanel } from '../../app/common/messages';
import type { Panel } from '../../app/common/panel';
import type { Player } from '../../app/kodable/player/player';
import { checkText, type TextCheck } from '../../app/kodable/player/text-check';
import { MOST_CHARACTERS, typedPart, withTask } from '../../app/kodable/player/work';
import type { Problem, Severity } from '../../engine/common/problem';
import { locator, type Span } from '../../engine/common/text';
import { t } from '../../engine/common/translation';
import { CODE_LANGUAGES, CODE_STYLES, type CodeLanguage } from '../../engine/kodable';
import { Banner, Button, classes, type Tone } from '../../panels/common/controls';
import { useRemembered } from '../../panels/common/host';
import { CodeView } from './code-view';

type Marks = Partial<Record<'running' | 'picked', readonly Span[]>>;

/** The lesson screen says here which text is running, and which belongs to the box that was tapped. */
export const textMarks = new Emitter<Marks>();

const TONES: Record<Severity, Tone> = { error: 'bad', warning: 'warning', information: 'plain', hint: 'hint' };
const MOST_PROBLEMS_SHOWN = 5;

/** The program as text, checked at each key, with tabs that show it in Python and JavaScript. */
export function TextView({ player, panel, uri }: { player: Player; panel: Panel; uri: string }): JSX.Element {
  const { host } = player;
  const path = player.pathOf(uri);
  const text = host.textOf(path) ?? '';
  const typed = typedPart(host, path);
  const starter = host.published(path);
  const offset = text.length - typed.length;
  const lines = typed.split(/\r\n?|\n/);
  const firstLine = locator(text)(offset).line;
  const [check, setCheck] = useState<TextCheck | null>(null);
  const [marks, setMarks] = useState<Marks>({});
  const [language, setLanguage] = useRemembered<CodeLanguage | null>('codeLanguage', null);
  const field = useRef<HTMLTextAreaElement>(null);

  useLayoutEffect(() => {
    const recheck = (): void => void checkText(player, uri, host.textOf(path) ?? '').then(setCheck, host.reportFailure);
    recheck();
    const listening = [player.onChange(recheck), textMarks.event((next) => setMarks((old) => ({ ...old, ...next })))];
    return () => listening.forEach((each) => each.dispose());
  }, []);
  useLayoutEffect(() => setMarks({}), [text]);

  const problems = check?.problems.slice(0, MOST_PROBLEMS_SHOWN) ?? [];
  const isCurrent = check?.text === text;
  const lit = [
    ...(isCurrent ? problems : []).map(({ span, severity }) => ({ span, name: `problem tone-${TONES[severity]}` })),
    ...Object.entries(marks).flatMap(([name, spans]) => spans.map((span) => ({ span, name }))),
  ];
  const onCursor = (): void => panel.page?.line.send(toPanel.cursor, offset + (field.current?.selectionStart ?? 0));
  const fixesOf = ({ fixes = [] }: Problem): JSX.Element[] =>
    fixes
      .slice(0, 2)
      .map(({ title, edits }) => (
        <Button key={title} label={title} onClick={() => void (isCurrent && host.edits.apply(uri, () => edits))} />
      ));

  return (
    <aside class={classes('text-view', language && 'shows-code')} aria-label={t('The program as text')}>
      <div class="text-tabs" role="group" aria-label={t('Show the program as')}>
        {[null, ...CODE_LANGUAGES].map((each) => (
          <Button
            key={each}
            label={each ? CODE_STYLES[each].name : 'Kodable'}
            isPressed={each === language}
            onClick={() => setLanguage(each)}
          />
        ))}
      </div>
      {language && <CodeView language={language} text={text} {...marks} />}
      <div class="paper" dir="ltr" hidden={language !== null}>
        <div>
          <pre class="numbers" aria-hidden="true">
            {lines.map((line, index) => (
              <div key={index} data-number={firstLine + index}>
                {line || ' '}
              </div>
            ))}
          </pre>
          <pre aria-hidden="true">{marked(text, offset, lit)}</pre>
          <textarea
            ref={field}
            value={lines.join('\n')}
            maxLength={MOST_CHARACTERS - offset}
            aria-label={t('Your program')}
            placeholder={t('Type here, like Right Down')}
            autocapitalize="off"
            autocomplete="off"
            autocorrect="off"
            spellcheck={false}
            onInput={({ currentTarget }) => host.change(path, withTask(host, path, currentTarget.value))}
            onClick={onCursor}
            onKeyUp={onCursor}
          />
        </div>
      </div>
      <div class="text-problems" tabIndex={0} hidden={problems.length === 0}>
        {problems.map((problem, index) => (
          <Banner key={index} tone={TONES[problem.severity]} message={problem.message}>
            {fixesOf(problem)}
          </Banner>
        ))}
      </div>
      <footer>
        <p class="quiet">{check?.summary}</p>
        {starter !== undefined && starter !== text && (
          <Button look="compact" icon="clear-all" label={t('Start again')} onClick={() => host.change(path, starter)} />
        )}
      </footer>
    </aside>
  );
}

/** The text from `offset` on, cut wherever a mark starts or ends. It lies under the field, which can't hold marks. */
function marked(text: string, offset: number, marks: readonly { span: Span; name: string }[]): JSX.Element[] {
  const edges = marks.flatMap(({ span }) => [span.start, span.end]).filter((edge) => edge > offset);
  const cuts = [...new Set([offset, ...edges])].sort((a, b) => a - b);
  return cuts.map((start, index) => (
    <span
      key={start}
      class={classes(...marks.map(({ span, name }) => span.start <= start && start < span.end && name))}
    >
      {`${text}\n`.slice(start, cuts[index + 1])}
    </span>
  ));
}
