import type { GameEdit } from '../../engine/blocky/file/edits';
import { messageType } from '../channel';
import type { PanelEdit } from '../panel';

export const toBlocky = {
  /** The `kodable.blocky` settings, as the user wrote them. */
  look: messageType<unknown>('look'),
};

export const fromBlocky = {
  edit: messageType<PanelEdit<GameEdit>, string>('edit'),
  newGame: messageType('newGame'),
};
