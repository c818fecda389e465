import { render } from 'preact';
import type { Event, Message } from 'vscode-jsonrpc';
import { type Controller, Panel, type PanelView } from '../../app/common/panel';
import type { Port } from '../../panels/common/host';
import type { StartPanel } from '../../panels/common/start';
import { pathIn, type PlayerHost } from './host';

export interface Mounting {
  /** A game's `start`, from its panel's main.tsx. It fills the element `#app`, or else the body. */
  readonly start: StartPanel;
  readonly controller: Controller;
  /** The publication's id. What the panel remembers is kept under it until the tab closes. */
  readonly id: string;
  /** What the page has around the panel, if anything. */
  readonly view?: Partial<Pick<PanelView, 'highlight' | 'show'>>;
  readonly uri?: string;
  /** Each time, the panel starts again from what it remembers, as after a reload. */
  readonly onRestart?: Event<void>;
}

/** Runs a game's panel and its controller in this page. A page can hold one. */
export function mountPanel(host: PlayerHost, { start, controller, id, view, uri, onRestart }: Mounting): Panel {
  let toPage: (message: Message) => void;
  let copied = '';
  const panel = new Panel(
    host,
    {
      post: (message) => toPage(message),
      onTurn: () => undefined,
      highlight: () => undefined,
      show: () => Promise.resolve(),
      history: (file, step) => Promise.resolve(host.step(pathIn(file), step)),
      // A page that is not on https has no clipboard, and any page may be refused it.
      clipboard: {
        readText: () => (async () => navigator.clipboard.readText())().catch(() => copied),
        writeText: async (text) => navigator.clipboard.writeText((copied = text)),
      },
      ...view,
    },
    controller,
  );
  panel.turnTo(uri ?? null);
  addEventListener('beforeunload', (event) => host.wouldLoseWork && event.preventDefault());
  const state = tabValue<Record<string, unknown>>(`kodable-panel:${id}`);
  const port: Port = {
    post: (message) => panel.receive(message),
    listen: (receive) => (toPage = receive),
    getState: state.get,
    setState: state.set,
  };
  start(port);
  onRestart?.(() => {
    render(null, document.getElementById('app') ?? document.body);
    start(port);
  });
  return panel;
}

/** A value that lasts through a reload of this tab, or where storage is refused, until one. */
export function tabValue<T>(key: string): { get: () => T | undefined; set: (value: T) => void } {
  let kept = attempt(() => (JSON.parse(sessionStorage.getItem(key) ?? 'null') ?? undefined) as T | undefined);
  return {
    get: () => kept,
    set: (value) => {
      kept = value;
      attempt(() => sessionStorage.setItem(key, JSON.stringify(value)));
    },
  };
}

function attempt<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** Keeps the page in the system's theme: light or dark, with more contrast or not. */
export function followSystemTheme(): void {
  const dark = matchMedia('(prefers-color-scheme: dark)');
  const contrast = matchMedia('(prefers-contrast: more), (forced-colors: active)');
  const follow = (): void => {
    const [light, deep] = contrast.matches ? ['high-contrast-light', 'high-contrast'] : ['light', 'dark'];
    document.documentElement.dataset.theme = dark.matches ? deep : light;
  };
  for (const query of [dark, contrast]) query.addEventListener('change', follow);
  follow();
}
