import { t } from '../../../engine/common/translation';
import { messageOf } from '../../../engine/common/words';
import { newRecordId } from '../../common/records';
import type { WorkStore } from '../../common/work-store';
import { looseKeyOf } from '../../common/uri';

export interface Pupil {
  readonly id: string;
  /** Empty until one is typed. */
  readonly name: string;
  /** Their place in the list, from 0, which gives their colour. */
  readonly index: number;
}

export const LONGEST_NAME = 60;

/** Always there, so that a child can start at once and two tabs agree on who that is. It sorts before any other id. */
const FIRST = '0';

export const shownName = ({ name, index }: Pupil): string => name || t('Player {number}', { number: index + 1 });

const tidied = (name: string): string =>
  name
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .slice(0, LONGEST_NAME);

/** Who plays one course on this device. Each is a file in the store, named by their id, that holds their name. */
export class Pupils {
  /** Why the store refused the last change, if it did. */
  trouble: string | null = null;
  private readonly unkept = new Map<string, string>();

  constructor(private readonly store: WorkStore) {
    // Writing at once finds out whether work can be kept, before any is done.
    this.rename(FIRST, store.get(FIRST)?.text ?? '');
  }

  all(): Pupil[] {
    const ids = [...new Set([FIRST, ...this.store.paths(), ...this.unkept.keys()])].sort();
    return ids.map((id, index) => ({ id, index, name: this.unkept.get(id) ?? this.store.get(id)?.text ?? '' }));
  }

  /** The first pupil stands in for one who is not there. */
  withId(id: string | undefined): Pupil {
    const all = this.all();
    return all.find((pupil) => pupil.id === id) ?? all[0];
  }

  add(name = ''): Pupil {
    const id = newRecordId();
    this.rename(id, name);
    return this.withId(id);
  }

  rename(id: string, name: string): void {
    try {
      this.store.put(id, { text: tidied(name), at: Date.now() });
      this.unkept.delete(id);
      this.trouble = null;
    } catch (error) {
      this.unkept.set(id, tidied(name));
      this.trouble = messageOf(error);
    }
  }

  /** Whose a hand-in is. It never joins the work of a pupil with another name, or with none, and throws if it could be either of two. */
  ownerOf(name: string, current: Pupil, hasWork: boolean): Pupil {
    const fits = (pupil: Pupil): boolean => looseKeyOf(pupil.name) === looseKeyOf(tidied(name));
    const known = fits(current) ? [current] : this.all().filter(fits);
    if (known.length > 1)
      throw new Error(
        t('There is more than one {name} here. Choose your own ball first, then open the file again.', {
          name: known[0].name,
        }),
      );
    if (known.length > 0) return known[0];
    if (current.name !== '' || hasWork) return this.add(name);
    this.rename(current.id, name);
    return this.withId(current.id);
  }
}
