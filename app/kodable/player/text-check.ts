import type { Problem } from '../../../engine/common/problem';
import type { Host } from '../../common/host';
import { settingsOf } from '../../common/settings';
import type { Sources } from '../../common/source';
import { settingsFor } from '../lessons';
import { attemptOf, levelOf } from '../level';
import { problemsOf, standingOf, summaryOf } from '../standing';
import type { Player } from './player';

export interface TextCheck {
  /** The text that the problems' spans are in. */
  readonly text: string;
  readonly summary: string;
  readonly problems: readonly Problem[];
}

const sourcesOf = ({ files }: Host): Sources => ({
  folders: files.folders(),
  get: () => undefined,
  all: () => [],
  list: async (folder) => (await files.list(folder)) ?? [],
  async read(uri) {
    const content = await files.read(uri);
    return 'text' in content ? { uri, text: content.text, version: null } : content.failure;
  },
});

/** What an editor would show for a program, under its course's rules. */
export async function checkText({ host, pars, predictions }: Player, uri: string, text: string): Promise<TextCheck> {
  const level = await levelOf(sourcesOf(host), { uri, text, version: null });
  const settings = await settingsFor(host.files, settingsOf(host), [uri]);
  const isHeldBack = settings.predictFirst && !predictions.isReleased(uri, attemptOf(level));
  const standing = standingOf(level, pars.known(level.mapFile?.source.text ?? ''), isHeldBack);
  return { text, summary: summaryOf(standing), problems: problemsOf(standing) };
}
