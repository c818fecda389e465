import type { GameEdit } from '../../engine/blocky';
import { messageType, type PanelEdit } from '../common/messages';

export const toBlocky = {
  /** The `kodable.blocky` settings, as the user wrote them. */
  look: messageType<unknown>('look'),
};

export const fromBlocky = {
  edit: messageType<PanelEdit<GameEdit>, string>('edit'),
  newGame: messageType('newGame'),
};
