import { t } from '../../engine/common/translation';
import { editBoxes, editMap, type Solution } from '../../engine/kodable';
import type { PageSession } from '../common/page-session';
import { hintLadder, outOfDate, type Rung } from './hint-ladder';
import { courseFolders, nextLesson } from './lessons/find-course';
import { RuleWatch } from './lessons/rules';
import { readLevelFiles } from './level-files';
import { fromPreview, type Offer, OFFERS, toPreview } from './messages';
import type { Attempt } from './predictions';

/** What the preview leaves to the rest of its host. */
export interface PreviewActions {
  readonly par: (mapText: string, signal: AbortSignal) => Promise<Solution>;
  /** The host's one `Predictions`, or a way to reach it. */
  readonly predictions: {
    release(uri: string, attempt: Attempt): void | Promise<void>;
    isReleased(uri: string, attempt: Attempt): boolean | Promise<boolean>;
  };
  readonly command: (name: 'solve' | 'exportPicture' | 'openLesson', uri: string) => PromiseLike<void>;
  /** The buttons that this host has for a document. Without it, all of them. */
  readonly offers?: (uri: string) => readonly Offer[];
  /** Until the user chooses. */
  readonly startsWithSound?: boolean;
}

const SOUND_KEY = 'kodable.sound.v1';

const NO_FILES = { program: null, map: null, mapUri: undefined, folders: [] };

const hintsAsked = new WeakMap<PageSession, number>();

/** Does what the page's Hint button does. It travels with the texts, so that the hint is about the newest. */
export function askForHint(page: PageSession): void {
  hintsAsked.set(page, (hintsAsked.get(page) ?? 0) + 1);
  page.refresh();
}

export function controlPreview(page: PageSession, actions: PreviewActions): void {
  const { line, host } = page;
  const rules = new RuleWatch(host, () => page.refresh());
  page.subscriptions.push(rules);
  page.sendWhenStale(toPreview.level, async (overtaken) => {
    const { mapUri, folders, ...files } = page.uri
      ? await readLevelFiles(host, page.uri)
      : { ...NO_FILES, failure: t('Open a program or a map.') };
    const offers = page.uri ? (actions.offers?.(page.uri) ?? OFFERS) : [];
    const isSoundOn = host.store.forUser.get<boolean>(SOUND_KEY) ?? actions.startsWithSound ?? false;
    const level = { ...files, offers, isSoundOn, hintsAsked: hintsAsked.get(page) ?? 0 };
    const settings = await rules.settingsFor([page.uri, mapUri]);
    if (overtaken.aborted) return { ...level, settings };
    page.dependOn(mapUri ? [mapUri] : [], folders);
    const { program, map } = level;
    const isReleased = async (): Promise<boolean> =>
      program !== null && actions.predictions.isReleased(program.uri, { program: program.text, map: map?.text });
    return { ...level, settings, isReleased: settings.predictFirst && (await isReleased().catch(() => false)) };
  });
  page.acceptEdits(fromPreview.editBoxes, editBoxes);
  page.acceptEdits(fromPreview.editMap, editMap);
  answerHints(page);

  const pars = page.newest();
  line.on(fromPreview.par, (mapText) => actions.par(mapText, pars.start()).catch(() => null));
  line.on(fromPreview.played, async (attempt) => {
    // Boxes that were clicked just before must be in the text first.
    const uri = await host.edits.inTurn(() => page.uri);
    if (uri) await actions.predictions.release(uri, attempt);
  });
  line.on(fromPreview.command, (name) => (page.uri ? actions.command(name, page.uri) : undefined));
  line.on(fromPreview.setSound, async ({ isOn }) => {
    await host.store.forUser.update(SOUND_KEY, isOn);
    page.refresh();
  });
  line.on(fromPreview.openMap, (uri) => page.view.show(uri));
  line.on(fromPreview.nextLesson, () => (page.uri ? nextLesson(host.files, page.uri, courseFolders(host)) : null));
  line.on(fromPreview.openLesson, (uri) => actions.command('openLesson', uri));
}

function answerHints(page: PageSession): void {
  const { line, host } = page;
  const requests = page.newest();
  let ladder: { uri: string | null; rungs: readonly Rung[] } = { uri: null, rungs: [] };
  line.on(fromPreview.hints, async () => {
    const signal = requests.start();
    // Boxes that were clicked just before must be in the text first.
    const uri = await host.edits.inTurn(() => page.uri);
    const rungs = uri ? await hintLadder(host, uri, signal) : [];
    if (!signal.aborted) ladder = { uri, rungs };
    return rungs.map(({ action, ...rung }) => ({ ...rung, actionLabel: action?.label }));
  });
  line.on(fromPreview.takeHint, async (index) => {
    if (ladder.uri !== page.uri) throw new Error(outOfDate());
    await ladder.rungs.at(index)?.action?.run();
  });
}
