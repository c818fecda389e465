import {
  commands,
  Disposable,
  env,
  Selection,
  TextEditorSelectionChangeKind,
  Uri,
  type WebviewPanel,
  window,
} from 'vscode';
import type { Message } from 'vscode-jsonrpc';
import { dataElement, isTranslated, TRANSLATION_ELEMENT } from '../../../app/common/languages';
import { toPanel } from '../../../app/common/messages';
import { type Controller, Panel, type PanelView } from '../../../app/common/panel';
import { fileNameOf } from '../../../app/common/uri';
import { currentTranslation, directionOf, ENGLISH } from '../../../engine/common/translation';
import { rangeIn, showDocument } from '../documents';
import { noticeBoards } from '../notify';
import type { Services } from '../services';
import { Highlighter } from './highlighter';

export interface PanelKind {
  /** The page comes from panels/GAME/main.tsx, and its icon is media/GAME.svg. */
  readonly game: string;
  /** The manifest needs the activation event `onWebviewPanel:` with this. */
  readonly viewType: string;
  readonly title: (fileName: string | null) => string;
  /** The panel turns to any editor of these languages that becomes active. */
  readonly follows?: readonly string[];
}

/** Shows one of the application's panels in a webview. */
export class Webview {
  readonly panel: Panel;

  constructor(
    readonly view: WebviewPanel,
    kind: PanelKind,
    { context: { extensionUri }, host }: Services,
    controller: Controller,
  ) {
    const highlighter = new Highlighter();
    const panel = (this.panel = new Panel(host, panelViewOf(view, kind, highlighter), controller));
    const showNotice = (message: string): boolean => {
      panel.page?.line.send(toPanel.notice, message);
      return panel.page !== null;
    };
    noticeBoards.add(showNotice);
    const parts = Disposable.from(
      new Disposable(() => noticeBoards.delete(showNotice)),
      panel,
      highlighter,
      view.webview.onDidReceiveMessage((message: Message) => panel.receive(message)),
      // VS Code throws a hidden panel's page away.
      view.onDidChangeViewState(() => view.visible || panel.dropPage()),
      window.onDidChangeActiveTextEditor((editor) => {
        if (editor && kind.follows?.includes(editor.document.languageId)) panel.turnTo(editor.document.uri.toString());
      }),
      window.onDidChangeTextEditorSelection(({ textEditor, selections, kind: cause }) => {
        const { document } = textEditor;
        // A paste moves the cursor too, with no kind. The panel's own selecting is a command.
        const isUsersOwn = textEditor === window.activeTextEditor && cause !== TextEditorSelectionChangeKind.Command;
        if (!isUsersOwn || document.uri.toString() !== panel.uri) return;
        panel.page?.line.send(toPanel.cursor, document.offsetAt(selections[0].active));
      }),
    );
    view.onDidDispose(() => void parts.dispose());

    const folder = Uri.joinPath(extensionUri, 'dist', 'panels');
    view.iconPath = Uri.joinPath(extensionUri, 'media', `${kind.game}.svg`);
    view.webview.options = { enableScripts: true, localResourceRoots: [folder] };
    view.webview.html = pageHtml(view, folder, kind);
  }
}

const panelViewOf = (view: WebviewPanel, kind: PanelKind, highlighter: Highlighter): PanelView => ({
  post: (message) => void view.webview.postMessage(message),
  onTurn: (uri) => (view.title = kind.title(uri && fileNameOf(uri))),
  highlight: (uri, spans) => (uri === null ? highlighter.clear() : highlighter.show(Uri.parse(uri), spans)),
  clipboard: env.clipboard,

  async show(uri, span) {
    const editor = await showDocument(Uri.parse(uri), view.viewColumn, span !== undefined);
    if (!span) return;
    const range = rangeIn(editor.document, span);
    editor.selection = new Selection(range.start, range.end);
    editor.revealRange(range);
  },

  // Undo acts on whatever has the focus, so the editor borrows it for a moment.
  async history(uri, step) {
    await showDocument(Uri.parse(uri), view.viewColumn);
    await commands.executeCommand(step);
    view.reveal();
  },
});

/** The page holds no user text, and may load nothing but its own scripts, style sheets and font. */
function pageHtml({ webview }: WebviewPanel, folder: Uri, { game, title }: PanelKind): string {
  const address = (name: string): string => webview.asWebviewUri(Uri.joinPath(folder, name)).toString();
  const own = webview.cspSource;
  const translation = isTranslated(game) ? currentTranslation() : ENGLISH;
  return `<!DOCTYPE html>
<html lang="${translation.language}" dir="${directionOf(translation.language)}">
  <head>
    <meta charset="utf-8">
    <title>${title(null)}</title>
    <meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src ${own}; style-src ${own}; font-src ${own};">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <link rel="stylesheet" href="${address(`${game}.css`)}">
    <link rel="stylesheet" href="${address('vscode.css')}">
  </head>
  <body>
    <div id="app"></div>
    ${dataElement(TRANSLATION_ELEMENT, JSON.stringify(translation))}
    <script src="${address(`${game}.js`)}"></script>
    <script src="${address('vscode.js')}"></script>
  </body>
</html>`;
}
