import { byKeys, kept } from '../../common/groups';
import type { Sender } from './file-names';
import { folded } from './lessons';
import type { Work } from './place';
import type { Roster } from './roster';

/**
 * Moodle gives a pupil a new id in each assignment. For the ids of one pupil, gives the sender that stands for them
 * all: the one in the roster, if any is. Namesakes stay apart, whether in one download or in those of two classes.
 */
export function sendersAcrossAssignments(work: readonly Work[], roster?: Roster): Map<string, Sender> {
  const byId = new Map(work.flatMap(({ sender }) => (sender?.download === undefined ? [] : [[sender.id, sender]])));
  const byName = byKeys([...byId.values()], ({ name }) => [folded(name)]);
  const byDownload = byKeys([...byId.values()], ({ download }) => [download]);
  const known = new Map<string, boolean>();
  function isSameClass(one: Sender, other: Sender): boolean {
    const [smaller, larger] = [one, other]
      .map(({ download }) => byDownload.get(download) ?? [])
      .sort((a, b) => a.length - b.length);
    const isInBoth = ({ name }: Sender): boolean =>
      byName.get(folded(name))?.some(({ download }) => download === larger[0].download) ?? false;
    return kept(
      known,
      `${one.download}\n${other.download}`,
      () => smaller.filter(isInBoth).length * 2 > smaller.length,
    );
  }

  const listed = new Set(roster?.rows.map(({ id }) => id));
  const joined = new Map<string, Sender>();
  for (const same of byName.values()) {
    const inRoster = same.filter(({ id }) => listed.has(id));
    if (inRoster.length > 1 || new Set(same.map(({ download }) => download)).size < same.length) continue;
    const chosen = inRoster.at(0) ?? same[0];
    for (const other of same) if (other !== chosen && isSameClass(chosen, other)) joined.set(other.id, chosen);
  }
  return joined;
}
