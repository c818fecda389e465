import { messageType } from '../channel';
import type { Settings } from '../settings';

export interface NamedText {
  readonly uri: string;
  readonly name: string;
  readonly text: string;
}

/** What the preview shows. It parses and runs the texts itself. */
export interface LevelFiles {
  /** Null when a map is shown on its own. */
  readonly program: NamedText | null;
  readonly map: NamedText | null;
  /** Why there is no map. */
  readonly failure: string | null;
}

export const toPreview = {
  level: messageType<LevelFiles & { readonly settings: Settings }>('level'),
};
