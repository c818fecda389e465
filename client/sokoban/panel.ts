import { Uri } from 'vscode';
import { messageOf } from '../../engine/common/words';
import { byLevel, describeUnread, readSolution, writeSolution } from '../../engine/sokoban/saved';
import { toHost, toPanel } from '../../protocol/panel';
import { fromSokoban, type Shelf, toSokoban } from '../../protocol/sokoban/panel';
import { readPanelFile, sendWhenStale } from '../common/panels/documents';
import type { GamePanel, PanelKind } from '../common/panels/game-panel';
import { currentSettings } from '../common/settings';
import { newRecordId, RecordStore } from '../common/store';

export const panelKind: PanelKind = {
  game: 'sokoban',
  title: (fileName) => (fileName === null ? 'Sokoban' : `Play ${fileName}`),

  attach(panel, { context }) {
    const builtIn = Uri.joinPath(context.extensionUri, 'examples', 'sokoban', 'harbour.sok');
    sendWhenStale(panel, toPanel.document, async () => ({
      file: await readPanelFile(panel.uri ?? builtIn),
      settings: currentSettings(),
    }));
    shareSolutions(panel, new RecordStore(context.globalStorageUri, 'sokoban-solutions'));
  },
};

function shareSolutions({ channel, subscriptions }: GamePanel, store: RecordStore): void {
  let newest = 0;
  const share = async (): Promise<void> => {
    const ticket = ++newest;
    const shelf = await readShelf(store);
    if (ticket === newest) channel.send(toSokoban.shelf, shelf);
  };
  channel.on(toHost.ready, share);
  subscriptions.push(store.onChange(() => void share()));
  channel.on(fromSokoban.save, async (solution) => {
    await store.add(newRecordId(), writeSolution(solution)).catch((error: unknown) => {
      throw new Error(`Your solution could not be saved, so copy its moves to keep them. ${messageOf(error)}`);
    });
  });
}

async function readShelf(store: RecordStore): Promise<Shelf> {
  const records = (await store.readAll()).map(({ uri, text }) => ({ uri, ...readSolution(text ?? '') }));
  const unread = records.find(({ problem }) => problem);
  const problems = records.flatMap(({ problem }) => problem ?? []);
  return {
    solutions: byLevel(records.flatMap(({ value }) => value ?? [])),
    trouble: unread ? { message: describeUnread(problems), uri: unread.uri.toString() } : null,
  };
}
