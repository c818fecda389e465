import { editGame } from '../../engine/blocky';
import type { PageSession } from '../common/page-session';
import { settingNamed } from '../common/settings';
import { fromBlocky, toBlocky } from './messages';

export function controlBlocky(page: PageSession, newGame: () => PromiseLike<void>): void {
  page.sendWhenStale(toBlocky.look, () => settingNamed(page.host, 'blocky'));
  page.shareDocument();
  page.acceptEdits(fromBlocky.edit, editGame);
  page.line.on(fromBlocky.newGame, newGame);
}
