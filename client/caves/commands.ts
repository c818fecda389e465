import { commands, Uri, window, workspace } from 'vscode';
import { CAVE_LANGUAGE, LOAD_CAVE } from '../../app/caves/language';
import { toCaves } from '../../app/caves/messages';
import { controlCaves } from '../../app/caves/panel';
import { SAVE_SUFFIX, Saves } from '../../app/caves/saves';
import { readPanelFile } from '../../app/common/files';
import type { Host } from '../../app/common/host';
import type { Line } from '../../app/common/line';
import type { Controller } from '../../app/common/panel';
import { requireUri } from '../common/commands';
import type { Panels } from '../common/panels/panels';

const filters = { 'Saved games': [SAVE_SUFFIX], 'All files': ['*'] };

const NEW_CAVE = `// Collect both diamonds, then find the exit.
10 6
T T T T T T T T T T
T S D D @ D D D * T
T D D D D D W W D T
T D W W D D D D D T
T D * D D P P D E T
T T T T T T T T T T
title: My Cave
time: 60
diamonds: 2
`;

const uriOf = (uri: string | undefined): Uri | undefined => (uri === undefined ? uri : Uri.parse(uri));

const askWhereToSave = async (suggested: string | undefined): Promise<string | undefined> =>
  (await window.showSaveDialog({ title: 'Save the game', defaultUri: uriOf(suggested), filters }))?.toString();

/** The game's commands, and the dialogs that its panel needs. */
export class CaveCommands {
  private readonly saves: Saves;

  constructor(
    private readonly host: Host,
    private readonly panels: Panels,
  ) {
    this.saves = new Saves(host.files, askWhereToSave);
  }

  readonly controller: Controller = (page) => controlCaves(page, this.saves, () => commands.executeCommand(LOAD_CAVE));

  async openMenu(): Promise<void> {
    (await this.reach(this.panels.current?.uri ?? null)).send(toCaves.showMenu, undefined);
  }

  async playFile(argument: unknown): Promise<void> {
    const uri = requireUri(argument, [CAVE_LANGUAGE], 'Open a .cave file first.').toString();
    (await this.reach(uri)).send(toCaves.playFile, await readPanelFile(this.host.files, uri));
  }

  async loadGame(argument: unknown): Promise<void> {
    const defaultUri = uriOf(this.saves.usualFolder);
    const options = { title: 'Load a saved game', openLabel: 'Load', defaultUri, filters };
    const uri = argument instanceof Uri ? argument : (await window.showOpenDialog(options))?.[0];
    if (!uri) return;
    const save = await this.saves.read(uri.toString());
    (await this.reach(null)).send(toCaves.resume, { save });
  }

  async newCave(): Promise<void> {
    await window.showTextDocument(await workspace.openTextDocument({ language: CAVE_LANGUAGE, content: NEW_CAVE }));
  }

  private async reach(uri: string | null): Promise<Line> {
    const panel = await this.panels.show(uri, { takeFocus: true });
    return (await panel.whenReady()).line;
  }
}
