import { commands, EventEmitter } from 'vscode';
import { lazy } from '../../app/common/timing';
import { MAP_LANGUAGE, PROGRAM_LANGUAGE } from '../../app/kodable/language';
import type { PreviewActions } from '../../app/kodable/panel';
import { t } from '../../engine/common/translation';
import type { CodeLanguage } from '../../engine/kodable';
import { kodableCommands } from '../../server/kodable/messages';
import { addCommand, requireUri, uriFrom } from '../common/commands';
import { Panels } from '../common/panels/panels';
import type { PanelKind } from '../common/panels/webview';
import { provideReadOnlyFiles } from '../common/read-only-files';
import type { ClientGame, Services } from '../common/services';
import { activateDebugging } from './debug';
import { activateEditing } from './editing';
import { activateLessons } from './lessons';
import { MARKED, SHOWN_AS } from './schemes';

const KODABLE_LANGUAGES = [PROGRAM_LANGUAGE, MAP_LANGUAGE];

const levelUri = (argument: unknown): string =>
  requireUri(argument, KODABLE_LANGUAGES, t('Open a .kdbl program or a .map first.')).toString();

const PREVIEW: PanelKind = {
  game: 'kodable',
  viewType: 'kodable.preview',
  title: (fileName) => t('Preview {file}', { file: fileName ?? '' }),
  follows: KODABLE_LANGUAGES,
};

export const kodable: ClientGame = {
  languages: KODABLE_LANGUAGES,
  activate(services) {
    const { server } = services;
    const played = new EventEmitter<void>();
    const actions: PreviewActions = {
      par: (mapText, signal) => server.execute(kodableCommands.par, { mapText }, signal),
      predictions: {
        release: (uri, attempt) => server.execute(kodableCommands.played, { uri, attempt }).then(() => played.fire()),
        isReleased: (uri, attempt) => server.execute(kodableCommands.isReleased, { uri, attempt }),
      },
      command: (name, uri) => commands.executeCommand(`kodable.${name}`, uri),
    };
    const previews = new Panels(services, PREVIEW, async () => {
      const { controlPreview } = await import('../../app/kodable/panel');
      return (page) => controlPreview(page, actions);
    });
    addCommands(services, previews);
    activateDebugging(services, previews);
    activateEditing(services);
    activateCodeViews(services);
    activateLessons(services, actions, played.event, (argument) => levelUri(argument ?? previews.focusedUri));
    provideReadOnlyFiles(services, MARKED, async (uri) =>
      (await import('./marking/marked-files')).readMarked(services.host, uri),
    );
    services.context.subscriptions.push(played);
  },
};

function activateCodeViews(services: Services): void {
  provideReadOnlyFiles(services, SHOWN_AS, async ({ query, authority }) =>
    (await import('../../app/kodable/shown-code')).shownCodeOf(services.host, query, authority as CodeLanguage),
  );
  for (const [command, language] of [
    ['kodable.showAsPython', 'python'],
    ['kodable.showAsJavaScript', 'javascript'],
  ] as const) {
    addCommand(services, command, async (argument) => {
      const uri = requireUri(argument, [PROGRAM_LANGUAGE], t('Open a .kdbl program first.'));
      await (await import('./show-as')).showAs(uri, language);
    });
  }
}

function addCommands(services: Services, previews: Panels): void {
  const levelOf = (argument: unknown): string => levelUri(argument ?? previews.focusedUri);
  const marks = lazy(async () => new (await import('./marking/marks-panel')).MarksPanel(services));

  addCommand(services, 'kodable.showPreview', async (argument, options?: { makeRoom?: boolean }) => {
    const panel = await previews.show(levelUri(argument), { takeFocus: false });
    // The command does not wait for the page to load.
    if (options?.makeRoom)
      import('./show-level').then((it) => it.makeRoomFor(panel)).catch(services.host.reportFailure);
  });
  addCommand(services, 'kodable.solve', (argument) =>
    services.server.execute(kodableCommands.insertShortest, { uri: levelOf(argument) }),
  );
  addCommand(services, 'kodable.hint', async (argument) => {
    const uri = requireUri(argument ?? previews.focusedUri, [PROGRAM_LANGUAGE], t('Open a .kdbl program first.'));
    const panel = await previews.show(uri.toString(), { takeFocus: false });
    (await import('../../app/kodable/panel')).askForHint(await panel.whenReady());
  });
  addCommand(services, 'kodable.exportPicture', async (argument) => {
    const uri = levelOf(argument);
    await (await import('./export-picture')).exportPicture(services, uri);
  });
  addCommand(services, 'kodable.publish', async (source, output) =>
    (await import('./publish')).askAndPublish(services, source ?? previews.focusedUri, output),
  );
  const openLevel = (argument: unknown): string | undefined =>
    uriFrom(argument ?? previews.focusedUri, KODABLE_LANGUAGES)?.toString();
  addCommand(services, 'kodable.worksheets', async (argument) =>
    (await import('./handouts/worksheets')).askAndPrint(services, openLevel(argument)),
  );
  addCommand(services, 'kodable.variant', async (argument) =>
    (await import('./handouts/variant')).askForVariant(services.host, openLevel(argument)),
  );
  addCommand(services, 'kodable.newMap', async () => (await import('./new-map')).newMap(services.host));
  addCommand(services, 'kodable.markFolder', async (folder) => (await marks()).askAndMark(folder));
}
