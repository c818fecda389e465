import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { unzipSync } from 'fflate';
import { ensureCodeServer } from '../../scripts/lib/code-server.mjs';
import { vsix } from '../../scripts/lib/paths.mjs';
import { browserHooks, newPage } from './browser';
import { Workbench } from './workbench';

const TYPES = { '.js': 'text/javascript', '.css': 'text/css', '.html': 'text/html', '.svg': 'image/svg+xml' };

/** The browser's own dialogs can't be driven, so they answer at once, from its private file system. */
const PAGE = `<!DOCTYPE html>
<meta charset="utf-8">
<link rel="stylesheet" href="/code/out/vs/workbench/workbench.web.main.internal.css">
<body></body>
<script src="/code/out/nls.messages.js"></script>
<script>_VSCODE_FILE_ROOT = origin + '/code/out/';</script>
<script type="module">
  import { commands, create, URI } from '/code/out/vs/workbench/workbench.web.main.internal.js';
  const disk = await navigator.storage.getDirectory();
  window.chosenFolder = 'puzzles';
  window.showDirectoryPicker = () => disk.getDirectoryHandle(chosenFolder, { create: true });
  window.showSaveFilePicker = ({ suggestedName }) => disk.getFileHandle(suggestedName, { create: true });
  create(document.body, {
    // code-server's build insists on these four.
    userDataPath: '/',
    isEnabledFileDownloads: true,
    isEnabledFileUploads: true,
    isEnabledCoderGettingStarted: false,
    productConfiguration: { enableTelemetry: false },
    additionalBuiltinExtensions: [URI.parse(origin + '/extension')],
    webviewEndpoint: origin + '/code/out/vs/workbench/contrib/webview/browser/pre/',
    configurationDefaults: { 'workbench.startupEditor': 'none', 'chat.disableAIFeatures': true },
    workspaceProvider: { trusted: true, workspace: { workspaceUri: URI.parse('tmp:/default.code-workspace') } },
  });
  commands.executeCommand('setRootFolder');
</script>`;

/** code-server's build keeps settings and storage on its server. VS Code's own keeps them in the browser. */
function readBuild(path: string) {
  if (!path.endsWith('workbench.web.main.internal.js')) return readFileSync(path);
  return readFileSync(path, 'utf8').replace(/(?<=userDataPath\)\.with\(\{scheme:\w+\.)vscodeRemote/, 'vscodeUserData');
}

/**
 * VS Code as vscode.dev serves it: static files with no server behind them, the packaged extension fetched file by
 * file, and the user's files lent by the browser. The static build is the one inside code-server.
 */
export function useStaticWorkbench() {
  let extension: Record<string, Uint8Array>;
  let code: string;
  const server = createServer(({ url }, response) => {
    const path = decodeURIComponent(new URL(url, 'http://host').pathname);
    try {
      const body = path.startsWith('/code/') ? readBuild(join(code, path.slice(6))) : extension[path.slice(1)];
      response.writeHead(body || path === '/' ? 200 : 404, { 'Content-Type': TYPES[extname(path) || '.html'] ?? '' });
      response.end(path === '/' ? PAGE : body);
    } catch {
      response.writeHead(404).end();
    }
  });
  before(async () => {
    code = join(ensureCodeServer().at(-1), '..', '..', '..', 'lib', 'vscode');
    extension = unzipSync(readFileSync(vsix));
    await once(server.listen(0, '127.0.0.1'), 'listening');
  });
  afterEach(browserHooks.afterEach);
  after(browserHooks.afterAll);
  after(() => server.close().closeAllConnections());

  return async function open() {
    const vscode = new Workbench();
    const page = (vscode.page = await newPage({ viewport: { width: 1400, height: 860 } }));
    page.setDefaultTimeout(90_000);
    await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
    await page.locator('.explorer-folders-view').getByText('puzzles').waitFor();
    return vscode;
  };
}
