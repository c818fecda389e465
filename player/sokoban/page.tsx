import { start } from '../../panels/sokoban/main';
import './page.css';
import { render } from 'preact';
import { RecordStore } from '../../app/common/records';
import type { Score } from '../../app/common/work-store';
import { keyOf } from '../../app/sokoban/levels';
import { controlSokoban, SOLUTIONS } from '../../app/sokoban/panel';
import { headingOf } from '../../panels/sokoban/start';
import { messageOf } from '../../engine/common/words';
import {
  bestOf,
  byLevel,
  isWon,
  type LevelEntry,
  parseCollection,
  readSolution,
  type Solutions,
} from '../../engine/sokoban';
import { Banner, IconButton } from '../../panels/common/controls';
import type { OpenPage } from '../common/boot';
import { BrowserStore } from '../common/browser-store';
import { download } from '../common/download';
import { pathIn, PlayerHost, uriOf } from '../common/host';
import { followSystemTheme, mountPanel } from '../common/mount';
import { joinPlatform, notSent } from '../scorm/platform';

export const open: OpenPage = (publication, jobs) => {
  followSystemTheme();
  const [[path, text]] = Object.entries(publication.files);
  const levels = (): readonly LevelEntry[] => parseCollection(text).levels;
  const nameOf = (record: string): string => {
    const key = readSolution(host.textOf(record) ?? '').value?.level;
    const entry = levels().find(({ level }) => level && keyOf(level) === key);
    return entry ? `"${headingOf(entry)}"` : 'another level';
  };
  const platform = joinPlatform(publication, { taskOf: () => '', nameOf });

  const warnings = document.body.appendChild(Object.assign(document.createElement('div'), { className: 'warnings' }));
  document.body.append(Object.assign(document.createElement('div'), { id: 'app' }));
  const heard = new Set<string>();
  let news = publication.isScorm && !platform ? notSent() : null;
  const warn = (): void => {
    const unheard = [host.trouble, news].flatMap((message) => (message === null || heard.has(message) ? [] : message));
    const banners = unheard.map((message) => (
      <Banner key={message} tone="warning" message={message}>
        <IconButton icon="close" label="Close the warning" onClick={() => void (heard.add(message), warn())} />
      </Banner>
    ));
    render(banners, warnings);
  };
  const store = platform?.store ?? new BrowserStore([publication.id]);
  const host = new PlayerHost(publication, store, jobs, (error) => void ((news = messageOf(error)), warn()));
  host.onChange(warn);
  // Writing at once finds out whether solutions can be kept, before any is found.
  if (!platform) void host.store.forUser.update('opened', true);
  warn();

  if (platform) {
    const [solutions, all] = [new RecordStore(host, SOLUTIONS, readSolution), levels()];
    const report = (): void =>
      void solutions.readAll().then(({ records }) => platform.store.score?.(scoreFor(all, byLevel(records))));
    solutions.onChange(report);
    report();
  }
  mountPanel(host, {
    start,
    controller: controlSokoban,
    id: JSON.stringify([publication.id, platform?.id]),
    uri: uriOf(path),
    // The one file that the panel offers to show is a solution that cannot be read.
    view: { show: (uri) => Promise.resolve(download('solution.json', host.textOf(pathIn(uri)) ?? '')) },
  });
};

/** A point for each level that is solved. */
function scoreFor(entries: readonly LevelEntry[], solutions: Solutions): Score {
  const levels = entries.flatMap(({ level }) => (level && !isWon(level, level.start) ? level : []));
  const lessons = new Map(
    levels.map((level) => [keyOf(level), bestOf(level, solutions[keyOf(level)]) === null ? null : 1]),
  );
  return { lessons, most: lessons.size };
}
