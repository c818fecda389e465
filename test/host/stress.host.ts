import assert from 'node:assert/strict';
import { ChildProcess } from 'node:child_process';
import * as vscode from 'vscode';
import { eventually } from '../support/eventually';
import { closeEverything, expectCodes, extension, inWorkspace, projectText, setText, show } from '../support/host';
import { slowMap } from '../support/slow-map';

const OPENINGS = 100;

/** A webview is slow to make and slower to load, and holds none of what is counted. So most openings get a stand-in. */
const viewFor = (opening: number) => (opening % 50 === 0 ? 'loaded' : opening % 20 === 0 ? 'loading' : 'stand-in');

/** A webview panel that shows nothing. */
function standIn() {
  const [disposal, silence] = [new vscode.EventEmitter<void>(), new vscode.EventEmitter()];
  return {
    visible: true,
    webview: { onDidReceiveMessage: silence.event, asWebviewUri: (uri) => uri, postMessage: async () => true },
    onDidChangeViewState: silence.event,
    onDidDispose: disposal.event,
    reveal() {},
    dispose: () => disposal.fire(),
  };
}

/** Each game's command to open its panel, and a file to open it on. */
const PANELS = [
  ['kodable.showPreview', 'examples/kodable/meadow.kdbl'],
  ['kodable.sokoban.play', 'examples/sokoban/harbour.sok'],
  ['kodable.droids.sendToArena', 'examples/droids/hunter.droid'],
  ['kodable.caves.play', 'examples/caves/01-first-sparkle.cave'],
  ['kodable.blocky.play', 'examples/blocky/beat-the-expert.blocky'],
];

/** Counts what the extension subscribes to or schedules, until it disposes of it. The tests share its `vscode`. */
function watchResources() {
  const alive = new Map<unknown, string>();
  const restorers = [];
  const wrap = (owner, name, after) => {
    const original = owner[name];
    owner[name] = (...args) => after(original, args);
    restorers.push(() => (owner[name] = original));
  };
  const isOurs = () => /dist.extension/.test(new Error().stack.split('\n').slice(3, 6).join());

  for (const owner of [vscode.window, vscode.workspace]) {
    const names = Object.keys(owner).filter((name) =>
      /^on(Did|Will)|^create(FileSystemWatcher|TextEditorDecorationType)$/.test(name),
    );
    for (const name of names.filter((key) => Object.getOwnPropertyDescriptor(owner, key).writable)) {
      wrap(owner, name, (original, args) => {
        const resource = original(...args);
        alive.set(resource, name);
        const dispose = () => {
          alive.delete(resource);
          resource.dispose();
        };
        // Some are frozen, so `dispose` is replaced on a stand-in.
        return new Proxy({}, { get: (_, key) => (key === 'dispose' ? dispose : resource[key]) });
      });
    }
  }
  for (const name of ['setTimeout', 'setInterval']) {
    wrap(globalThis, name, (original, args) => {
      const timer = original(...args);
      if (isOurs()) alive.set(timer, name);
      return timer;
    });
  }
  const panels = [];
  wrap(vscode.window, 'createWebviewPanel', (original, args) => {
    const view = viewFor(panels.length) === 'stand-in' ? standIn() : original(...args);
    const panel = { view, isLoaded: false };
    view.webview.onDidReceiveMessage(() => (panel.isLoaded = true));
    panels.push(panel);
    return view;
  });
  const left = () =>
    [...alive].filter(([resource]) => !(resource as { _destroyed?: boolean })._destroyed).map(([, name]) => name);
  return { panels, left, forget: () => alive.clear(), stop: () => restorers.forEach((restore) => restore()) };
}

describe('Under stress', () => {
  afterEach(closeEverything);

  for (const [command, example] of PANELS) {
    it(`${OPENINGS} openings of ${command} leave no listener or timer`, async () => {
      const name = example.split('/').at(-1);
      const at = inWorkspace({
        [name]: projectText(example),
        'meadow.map': projectText('examples/kodable/meadow.map'),
      });
      await show(at(name));
      await extension().activate();
      const resources = watchResources();
      const open = async (opening) => {
        // Some commands last until their page has loaded.
        void vscode.commands.executeCommand(command, at(name));
        await eventually(() => assert.equal(resources.panels.length, opening + 1));
        const panel = resources.panels.at(-1);
        assert.notDeepEqual(resources.left(), [], 'an open panel listens to something, so nothing is being counted');
        if (viewFor(opening) === 'loaded')
          await eventually(() => assert.ok(panel.isLoaded, `page ${resources.panels.length} did not load`));
        panel.view.dispose();
      };
      try {
        // What a game sets up once, on first use, is no leak.
        await open(0);
        resources.forget();
        for (let opening = 1; opening <= OPENINGS; opening++) await open(opening);
        assert.equal(resources.panels.length, OPENINGS + 1);
        await eventually(() => assert.deepEqual(resources.left(), []), 10_000);
      } finally {
        resources.stop();
      }
    });
  }

  it('a server that is killed in mid-solve changes nothing, and is replaced', async () => {
    const slow = slowMap(projectText('test/cases/large/maze-101x101.map'));
    const at = inWorkspace({ 'slow.map': slow, 'slow.kdbl': 'Left', 'quick.map': '@-t', 'quick.kdbl': 'Up' });
    const document = await show(at('slow.kdbl'));
    await expectCodes(document.uri, ['blocked']);
    const solving = vscode.commands.executeCommand('kodable.solve');
    await vscode.commands.executeCommand('vscode.executeHoverProvider', document.uri, new vscode.Position(0, 1));
    const handles = (process as unknown as { _getActiveHandles(): unknown[] })._getActiveHandles();
    const server = handles.find(
      (handle) => handle instanceof ChildProcess && handle.spawnargs.includes('lsp'),
    ) as ChildProcess;
    server.kill('SIGKILL');
    await solving;
    assert.equal(document.getText(), 'Left');

    await setText(document, 'Rigth');
    await expectCodes(document.uri, ['unknown-word']);
    const quick = await show(at('quick.kdbl'));
    await expectCodes(quick.uri, ['blocked']);
    await vscode.commands.executeCommand('kodable.solve');
    await eventually(() => assert.equal(quick.getText(), 'Right'));
  });
});
