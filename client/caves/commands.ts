import { Uri, window, workspace } from 'vscode';
import { CAVE_LANGUAGE } from '../../protocol/caves/language';
import { toCaves } from '../../protocol/caves/panel';
import type { Channel } from '../../protocol/channel';
import { requireUri } from '../common/commands';
import { readPanelFile } from '../common/panels/documents';
import type { Panels } from '../common/panels/panels';
import { chooseSave, readSaveFile } from './saves';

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

async function reach(panels: Panels, uri: Uri | null): Promise<Channel> {
  const panel = await panels.show(uri, { takeFocus: true });
  await panel.whenReady();
  return panel.channel;
}

export async function openMenu(panels: Panels): Promise<void> {
  (await reach(panels, panels.current?.uri ?? null)).send(toCaves.showMenu, undefined);
}

export async function playFile(panels: Panels, argument: unknown): Promise<void> {
  const uri = requireUri(argument, [CAVE_LANGUAGE], 'a .cave file');
  (await reach(panels, uri)).send(toCaves.playFile, await readPanelFile(uri));
}

export async function loadGame(panels: Panels, argument: unknown): Promise<void> {
  const uri = argument instanceof Uri ? argument : await chooseSave();
  if (!uri) return;
  const save = await readSaveFile(uri);
  (await reach(panels, null)).send(toCaves.resume, { save });
}

export async function newCave(): Promise<void> {
  await window.showTextDocument(await workspace.openTextDocument({ language: CAVE_LANGUAGE, content: NEW_CAVE }));
}
