// Runs in a webview, after a panel's own script, and gives that panel its port and its looks.
import type { Message } from 'vscode-jsonrpc';
import type { StartPanel } from '../../panels/common/start';
import './colours.css';

declare const panel: { start: StartPanel };

function copyAppearance(): void {
  const { classList, dataset } = document.body;
  const root = document.documentElement;
  root.dataset.theme = dataset.vscodeThemeKind?.replace('vscode-', '');
  root.toggleAttribute('data-reduce-motion', classList.contains('vscode-reduce-motion'));
  root.toggleAttribute('data-screen-reader', classList.contains('vscode-using-screen-reader'));
}

copyAppearance();
new MutationObserver(copyAppearance).observe(document.body, { attributes: true });

const vscode = acquireVsCodeApi<Record<string, unknown>>();
panel.start({
  post: (message) => vscode.postMessage(message),
  listen: (receive) => addEventListener('message', ({ data }: MessageEvent<Message>) => receive(data)),
  getState: () => vscode.getState(),
  setState: (state) => vscode.setState(state),
});
