import { messageOf } from '../../engine/common/words';
import { byLevel, describeUnread, readSolution, writeSolution } from '../../engine/sokoban';
import type { PageSession } from '../common/page-session';
import { newRecordId, RecordStore } from '../common/records';
import { uriUnder } from '../common/uri';
import { fromSokoban, toSokoban } from './messages';

/** The records' folder in the store. */
export const SOLUTIONS = 'sokoban-solutions';

export function controlSokoban(page: PageSession): void {
  const { host, line } = page;
  const store = new RecordStore(host, SOLUTIONS, readSolution);
  page.shareDocument(uriUnder(host.files.examples, 'sokoban/harbour.sok'));

  // Not on every refresh, since each keystroke in the collection is one.
  const share = page.sender(toSokoban.saved, async () => {
    const { records, unusable } = await store.readAll();
    const trouble = unusable && { message: describeUnread(unusable), uri: unusable.firstUri };
    return { solutions: byLevel(records), trouble };
  });
  share();
  page.subscriptions.push(store.onChange(share));
  line.on(fromSokoban.save, (solution) =>
    store.add(newRecordId(), writeSolution(solution)).catch((error: unknown) => {
      throw new Error(`Your solution could not be saved, so copy its moves to keep them. ${messageOf(error)}`);
    }),
  );
}
