import type { Connection, InitializeParams } from 'vscode-languageserver';
import { CodeLensRefreshRequest } from 'vscode-languageserver';
import { Line, serveJobs } from '../app/common/line';
import { type SpawnWorker, WorkerPool } from '../app/common/worker-pool';
import { ENGLISH, type Translation, useTranslation } from '../engine/common/translation';
import { messageOf } from '../engine/common/words';
import { version } from '../package.json';
import { Configuration } from './common/configuration';
import { Diagnostics, type FindTarget } from './common/diagnostics';
import { Editor } from './common/editor';
import { featureCapabilities, serveFeatures } from './common/features';
import { clientFiles, type Files } from './common/files';
import type { ServerHost } from './common/game';
import { type Connect, listenInOrder, type Started } from './common/lifecycle';
import { frameCommands, serveCommands } from './common/requests';
import { Services } from './common/services';
import { followFolders, serveRenames, syncCapabilities, syncDocuments } from './common/sync';
import { Workspace } from './common/workspace';
import { GAMES } from './games';
import { fileMessages, type InitializationOptions } from './messages';

/** All that differs between Node and a browser. */
export interface Platform {
  readonly spawnWorker: SpawnWorker;
  readonly disk?: Files;
  /** For the locale that the client names. Undefined means English. */
  readonly translationFor: (locale: string) => Translation | undefined;
}

/** Enough that a long solve never holds up a hint or a computer's move. */
const WORKERS_FOR_THE_USER = 3;

const LENS_REFRESH_MS = 50;

export function serve(connect: Connect, platform: Platform): void {
  listenInOrder(connect, (connection, params) => initialize(connection, platform, params));
}

function initialize(connection: Connection, platform: Platform, params: InitializeParams): Started {
  const { capabilities } = params;
  useTranslation(platform.translationFor(params.locale ?? ENGLISH.language) ?? ENGLISH);
  const isKodableClient = (params.initializationOptions as InitializationOptions | null)?.isKodableClient === true;
  const line = new Line(connection, (error) => connection.console.error(messageOf(error)));
  const files = isKodableClient || !platform.disk ? clientFiles(line, platform.disk) : platform.disk;

  const find: FindTarget = async (uri) => {
    await configuration.ready;
    const document = workspace.get(uri);
    const language = document && (await services.languageOf(uri, document.languageId));
    return language && { source: document.source, language };
  };
  const diagnostics = new Diagnostics(connection, capabilities, find);
  const refreshLenses = lensRefresher(connection, capabilities.workspace?.codeLens?.refreshSupport === true);
  const refresh = (uri: string): void => {
    diagnostics.schedule(uri);
    refreshLenses();
  };
  const workspace = new Workspace(files, refresh);
  const configuration = new Configuration(connection, capabilities, () => {
    for (const { source } of workspace.all()) refresh(source.uri);
  });
  const jobs = new WorkerPool(platform.spawnWorker, WORKERS_FOR_THE_USER);
  const backgroundJobs = new WorkerPool(platform.spawnWorker);
  const host: ServerHost = {
    workspace,
    editor: new Editor(connection, capabilities, isKodableClient),
    jobs,
    backgroundJobs,
    settings: () => configuration.current,
    refresh: (source) => refresh(source.uri),
  };
  const services = new Services(GAMES, host);

  workspace.folders = params.workspaceFolders?.map(({ uri }) => uri) ?? (params.rootUri ? [params.rootUri] : []);
  syncDocuments(connection, workspace, services, diagnostics);
  serveRenames(connection, host.editor, services);
  serveFeatures(connection, host.editor, find);
  const ownCommands = frameCommands(connection, host.editor);
  serveCommands(connection, services, configuration, ownCommands);
  serveJobs(line, jobs);
  line.on(fileMessages.changed, ({ uri }) => workspace.changedOnDisk(uri));
  connection.onInitialized(() => {
    configuration.start();
    if (capabilities.workspace?.workspaceFolders) followFolders(connection, workspace);
  });

  const commands = [...GAMES.flatMap((game) => game.commands ?? []), ...ownCommands].map(({ name }) => name);
  const result = {
    serverInfo: { name: 'kodable', version },
    capabilities: {
      ...featureCapabilities(capabilities),
      ...syncCapabilities(isKodableClient),
      executeCommandProvider: { commands },
    },
  };
  return { result, stop: () => [jobs, backgroundJobs, workspace].forEach((part) => part.dispose()) };
}

/** The request renews every lens in the editor, so a burst of reasons sends one. */
function lensRefresher(connection: Connection, isSupported: boolean): () => void {
  let isDue = false;
  return () => {
    if (!isSupported || isDue) return;
    isDue = true;
    setTimeout(() => {
      isDue = false;
      connection.sendRequest(CodeLensRefreshRequest.type).catch(() => undefined);
    }, LENS_REFRESH_MS);
  };
}
