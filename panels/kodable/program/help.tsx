import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { toHost } from '../../../app/common/messages';
import { fromPreview, type HintRung, type LessonLink, rungWhenAskedAgain } from '../../../app/kodable/messages';
import type { Attempt } from '../../../app/kodable/predictions';
import { t } from '../../../engine/common/translation';
import { messageOf } from '../../../engine/common/words';
import { Button, IconButton } from '../../common/controls';
import { host, useLatest } from '../../common/host';
import type { Caption } from './caption';

export interface Hints {
  /** Takes the banner's place while a hint is open. */
  readonly caption: Caption | null;
  readonly buttons: JSX.Element | null;
  /** The box that the open hint is about. */
  readonly box?: HintRung['box'];
  /** Its place in the text, which a hint may have without a box. */
  readonly span?: HintRung['span'];
  /** Opens a hint, or shows its next rung. */
  readonly ask: () => void;
}

/** The ladder of hints for one attempt. Any change closes it. */
export function useHints(attempt: Attempt): Hints {
  const [ladder, setLadder] = useState<{ attempt: Attempt; rungs: readonly HintRung[]; index: number } | null>(null);
  const latest = useLatest(ladder);
  const open = ladder?.attempt === attempt ? ladder : null;
  const rung = open?.rungs[open.index];
  const show = (rungs: readonly HintRung[], index = 0): void => setLadder({ attempt, rungs, index });
  const close = (): void => setLadder(null);
  useLayoutEffect(() => {
    if (ladder && !open) close();
    if (rung?.span) host.send(toHost.select, { span: rung.span });
  }, [rung]);

  const ask = (): void => {
    if (open) return show(open.rungs, Math.max(open.index, rungWhenAskedAgain(open.rungs)));
    show([{ message: t('Thinking…') }]);
    void host
      .request(fromPreview.hints, undefined)
      .catch((error: unknown) => [{ message: messageOf(error) }])
      .then((rungs) => latest.current?.attempt === attempt && show(rungs));
  };
  if (!open || !rung) return { caption: null, buttons: null, ask };
  const buttons = (
    <>
      {rung.actionLabel && (
        <Button isPrimary label={rung.actionLabel} onClick={() => host.send(fromPreview.takeHint, open.index)} />
      )}
      {rung.moreLabel && <Button label={rung.moreLabel} onClick={() => show(open.rungs, open.index + 1)} />}
      <IconButton icon="close" label={t('Close the hint')} onClick={close} />
    </>
  );
  return {
    caption: { tone: 'hint', message: rung.message, tile: rung.tile },
    buttons,
    box: rung.box,
    span: rung.span,
    ask,
  };
}

/** Shows nothing unless the program is a lesson with another after it. */
export function NextLessonButton(): JSX.Element | null {
  const [next, setNext] = useState<LessonLink | null>(null);
  useEffect(() => void host.request(fromPreview.nextLesson, undefined).then(setNext), []);
  return (
    next && (
      <Button
        isPrimary
        icon="arrow-right"
        label={t('Next lesson')}
        shortcut={next.title}
        onClick={() => host.send(fromPreview.openLesson, next.uri)}
      />
    )
  );
}
