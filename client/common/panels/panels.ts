import { Uri, ViewColumn, type WebviewPanel, window } from 'vscode';
import type { PanelState } from '../../../protocol/panel';
import { lazy } from '../commands';
import type { Services } from '../services';
import type { GamePanel, PanelKind } from './game-panel';

/** A game's one panel: opened on demand, and brought back after the window reloads. */
export class Panels {
  private panel?: GamePanel;
  private readonly loadMaker: () => Promise<(view: WebviewPanel) => GamePanel>;

  /** The manifest needs the activation event `onWebviewPanel:` with this `viewType`. */
  constructor(
    services: Services,
    private readonly viewType: string,
    load: () => Promise<{ panelKind: PanelKind }>,
  ) {
    this.loadMaker = lazy(async () => {
      const [{ GamePanel }, { panelKind }] = await Promise.all([import('./game-panel'), load()]);
      return (view) => new GamePanel(view, panelKind, services);
    });
    const deserializeWebviewPanel = async (view: WebviewPanel, state: PanelState | undefined): Promise<void> => {
      const make = await this.loadMaker();
      // A hidden panel is restored only when it is shown, and by then there may be a new one.
      if (this.panel) view.dispose();
      else this.adopt(make(view)).turnTo(state?.uri ? Uri.parse(state.uri) : null);
    };
    services.context.subscriptions.push(window.registerWebviewPanelSerializer(viewType, { deserializeWebviewPanel }));
  }

  get current(): GamePanel | undefined {
    return this.panel;
  }

  /** The panel's document while the panel has the focus, since no text editor is active then. */
  get focusedUri(): Uri | undefined {
    return (this.panel?.view.active && this.panel.uri) || undefined;
  }

  /** Shows the panel to the side, on this document. A game that is played with keys should take the focus. */
  async show(uri: Uri | null, { takeFocus }: { takeFocus: boolean }): Promise<GamePanel> {
    const make = await this.loadMaker();
    const preserveFocus = !takeFocus;
    this.panel?.view.reveal(undefined, preserveFocus);
    const panel =
      this.panel ??
      this.adopt(make(window.createWebviewPanel(this.viewType, '', { viewColumn: ViewColumn.Beside, preserveFocus })));
    panel.turnTo(uri);
    return panel;
  }

  private adopt(panel: GamePanel): GamePanel {
    panel.view.onDidDispose(() => (this.panel = undefined));
    return (this.panel = panel);
  }
}
