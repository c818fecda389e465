import { render } from 'preact';
import type { Publication } from '../../app/common/publication';
import type { Contents } from '../../app/common/scorm-store';
import type { Platform } from '../../app/common/work-store';
import { readCourse } from '../../app/kodable/lessons';
import { controlPreview } from '../../app/kodable/panel';
import { Player, type WorkStores } from '../../app/kodable/player/player';
import { isOwnMapFile, teachersPart } from '../../app/kodable/player/work';
import { t, tLesson } from '../../engine/common/translation';
import { messageOf } from '../../engine/common/words';
import { lessonResultOf, MAP_SUFFIX, withSuffix } from '../../engine/kodable';
import { start } from '../../panels/kodable/main';
import type { OpenPage } from '../common/boot';
import { BrowserStore } from '../common/browser-store';
import { FOLDER, pathIn, PlayerHost } from '../common/host';
import { followSystemTheme, mountPanel, tabValue } from '../common/mount';
import { joinPlatform, notSent } from '../scorm/platform';
import { go, tell } from './navigation';
import { Shell } from './shell';
import { textMarks } from './text-view';
import './player.css';

function storesFor({ id }: Publication, platform: Platform | null): WorkStores {
  if (platform) {
    const onlyPupil = { id: platform.id, name: platform.pupil };
    return { pupils: new BrowserStore([id], null), of: () => platform.store, onlyPupil };
  }
  const opened = new Map<string, BrowserStore>();
  const open = (pupil: string): BrowserStore => {
    const store = new BrowserStore([id, pupil]);
    if (store.hasUnreadable())
      tell(
        t('Some saved work is damaged, or comes from a newer page. It was left as it is, and you can play on.'),
        'warning',
      );
    opened.set(pupil, store);
    return store;
  };
  return { pupils: new BrowserStore([id]), of: (pupil) => opened.get(pupil) ?? open(pupil) };
}

const contentsOf = ({ files }: Publication): Contents => ({
  taskOf: (path) => teachersPart({ published: (name) => files[name] }, path),
  nameOf(path) {
    if (path.startsWith('.')) return isOwnMapFile(path) ? t('your own maps') : t('your settings');
    return `"${lessonResultOf(withSuffix(path, ''), files[withSuffix(path, MAP_SUFFIX)] ?? null, null).title}"`;
  },
});

export const open: OpenPage = async (publication, jobs, language) => {
  followSystemTheme();
  const platform = joinPlatform(publication, contentsOf(publication));
  if (publication.isScorm && !platform) tell(notSent(), 'warning');
  const stores = storesFor(publication, platform);
  const nobody = new BrowserStore([], null);
  const host = new PlayerHost(publication, nobody, jobs, (error) => tell(messageOf(error), 'bad'));
  const chosen = tabValue<string>(`kodable-pupil:${publication.id}`);
  const player = new Player(host, publication, await readCourse(host.files, FOLDER), stores, chosen.get());
  await player.progress.loaded;

  const show = (uri: string): Promise<void> => Promise.resolve(go(player.placeOf(uri) ?? { screen: 'lessons' }));
  const [shell, app] = [document.createElement('div'), Object.assign(document.createElement('div'), { id: 'app' })];
  shell.className = 'shell';
  document.body.append(shell, app);
  const panel = mountPanel(host, {
    start,
    onRestart: language.onChange,
    id: JSON.stringify([publication.id, platform?.id]),
    view: {
      highlight: (_, running) => void textMarks.fire({ running }),
      show: (uri, picked) => (picked ? Promise.resolve(void textMarks.fire({ picked: [picked] })) : show(uri)),
    },
    controller: (page) =>
      controlPreview(page, {
        ...player.judges,
        command: (_, uri) => show(uri),
        offers: (uri) => (isOwnMapFile(pathIn(uri)) ? ['editMap'] : []),
        startsWithSound: true,
      }),
  });
  const showTitle = (): string => (document.title = tLesson(publication.title));
  showTitle();
  language.onChange(() => {
    showTitle();
    tell(null);
    void player.progress.readAll();
  });
  render(<Shell player={player} panel={panel} chosen={chosen} language={language} />, shell);
};
