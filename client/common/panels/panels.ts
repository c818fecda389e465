import { commands, type Disposable, type Tab, TabInputWebview, ViewColumn, type WebviewPanel, window } from 'vscode';
import type { PanelState } from '../../../app/common/messages';
import type { Controller, Panel } from '../../../app/common/panel';
import { lazy } from '../../../app/common/timing';
import type { Services } from '../services';
import type { PanelKind, Webview } from './webview';

const isPanel = ({ input }: Tab): boolean =>
  input instanceof TabInputWebview && /-kodable\.(?!marks)/.test(input.viewType);

/** The manifest locks a panel's group, so that no file opens on top of it. The games share one such group. */
const columnOfPanels = (): ViewColumn =>
  window.tabGroups.all.find(({ tabs }) => tabs.some(isPanel))?.viewColumn ?? ViewColumn.Beside;

/** The last group stays when its panel closes. Still locked, it would be an empty pane that no file opens in. */
export const unlockWhenEmpty = (): Disposable =>
  window.tabGroups.onDidChangeTabs(({ closed }) => {
    const isLeftEmpty = closed.some(isPanel) && window.tabGroups.all.every(({ tabs }) => tabs.length === 0);
    if (isLeftEmpty) void commands.executeCommand('workbench.action.unlockEditorGroup');
  });

/** A game's one panel: opened on demand, and brought back after the window reloads. */
export class Panels {
  private webview?: Webview;
  private readonly loadMaker: () => Promise<(view: WebviewPanel) => Webview>;

  constructor(
    services: Services,
    private readonly kind: PanelKind,
    load: () => Promise<Controller>,
  ) {
    this.loadMaker = lazy(async () => {
      const [{ Webview }, controller] = await Promise.all([import('./webview'), load()]);
      return (view) => new Webview(view, kind, services, controller);
    });
    const deserializeWebviewPanel = async (view: WebviewPanel, state: PanelState | undefined): Promise<void> => {
      const make = await this.loadMaker();
      // A hidden panel is restored only when it is shown, and by then there may be a new one.
      if (this.webview) view.dispose();
      else this.adopt(make(view)).panel.turnTo(state?.uri ?? null);
    };
    services.context.subscriptions.push(
      window.registerWebviewPanelSerializer(kind.viewType, { deserializeWebviewPanel }),
    );
  }

  get current(): Panel | undefined {
    return this.webview?.panel;
  }

  get column(): ViewColumn | undefined {
    return this.webview?.view.viewColumn;
  }

  /** The panel's document while the panel has the focus, since no text editor is active then. */
  get focusedUri(): string | undefined {
    return (this.webview?.view.active && this.current?.uri) || undefined;
  }

  /** Shows the panel to the side, on this document. A game that is played with keys should take the focus. */
  async show(uri: string | null, { takeFocus }: { takeFocus: boolean }): Promise<Panel> {
    const make = await this.loadMaker();
    const preserveFocus = !takeFocus;
    this.webview?.view.reveal(undefined, preserveFocus);
    const { panel } =
      this.webview ??
      this.adopt(
        make(window.createWebviewPanel(this.kind.viewType, '', { viewColumn: columnOfPanels(), preserveFocus })),
      );
    panel.turnTo(uri);
    return panel;
  }

  private adopt(webview: Webview): Webview {
    webview.view.onDidDispose(() => (this.webview = undefined));
    return (this.webview = webview);
  }
}
