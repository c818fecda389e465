import { byKeys, kept } from '../../common/groups';
import { t, tList } from '../../common/translation';
import { visible } from '../../common/words';
import { sendersAcrossAssignments } from './assignments';
import { parentOf } from './file-names';
import { folded, shown } from './lessons';
import type { Pupil } from './mark';
import { nameFinder, partialFinder, plainWords } from './names';
import { namesIn, type Owner, ownersOf } from './owners';
import type { Work } from './place';
import type { Layout, PlayedVariant } from './pupil-folders';
import type { Roster, RosterRow } from './roster';
import { unplacedOf } from './unplaced';

export interface RollOptions {
  readonly roster?: Roster;
  /** All the work is this pupil's. */
  readonly pupil?: string;
  readonly hasVariants: boolean;
  /** 0 with no course. */
  readonly lessonCount: number;
}

export interface Roll {
  /** The roster's first, in its order. */
  readonly pupils: readonly Pupil[];
  /** One for each piece of work. */
  readonly pupilOfWork: readonly (Pupil | null)[];
  /** The pupils' files that may hold work, and are for no lesson. */
  readonly unplaced: ReadonlySet<Work>;
  readonly assumption: string | null;
  readonly notes: readonly string[];
}

const identityOf = ({ id, name }: Owner): string => (id === null ? `name ${folded(name)}` : `id ${id}`);

/** Works out who is in the class, and whose each piece of work is. */
export function rollOf(work: readonly Work[], layout: Layout, options: RollOptions): Roll {
  const { roster, pupil, hasVariants, lessonCount } = options;
  const only = pupil === undefined ? null : { name: pupil, id: null, folder: null };
  const found = only ? { owners: work.map(() => only), withFolders: [only], assumption: null } : ownersOf(work, layout);
  const rowsNamed = nameFinder(roster?.rows ?? []);
  const fitting = new Map<string, boolean>();
  const isInRoster = (name: string): boolean => kept(fitting, name, () => rowsNamed(name).length > 0);
  const joined = sendersAcrossAssignments(work, roster);
  // A roster knows better than the shape of the folders which part of a path is a name.
  const owners = found.owners.map((owner, index): Owner | null => {
    if (owner?.id && joined.has(owner.id)) return joined.get(owner.id) ?? owner;
    if (!roster || only || (owner && (owner.id !== null || isInRoster(owner.name)))) return owner;
    const name = namesIn(work[index]).find(isInRoster);
    return name === undefined ? owner : { name, id: null, folder: null };
  });

  const isKept = (index: number): boolean =>
    !roster || work[index].kind !== 'other' || work[index].sender !== null || isInRoster(owners[index]?.name ?? '');
  const named = [...(roster && !only ? [] : found.withFolders), ...owners.filter((_, index) => isKept(index))];
  const sameOwners = byKeys(named, (owner) => (owner ? [identityOf(owner)] : []));
  const people = [...sameOwners.values()].flatMap(([first]) => first ?? []);
  const firstOf = (owner: Owner): Owner => sameOwners.get(identityOf(owner))?.[0] ?? owner;
  const { rowOf, notes } = roster
    ? paired(people, roster, rowsNamed)
    : { rowOf: new Map<Owner, RosterRow>(), notes: namesakeNotes(people) };
  if (joined.size > 0 && !only) notes.push(t('Moodle gives new ids in each assignment, so pupils are joined by name.'));

  const byRow = byKeys(people, (owner) => [rowOf.get(owner)]);
  const rows = roster?.rows.filter((row) => !only || byRow.has(row)) ?? [];
  const members = [
    ...rows.map((row) => ({ row, same: byRow.get(row) ?? [] })),
    ...(byRow.get(undefined) ?? []).map((owner) => ({ row: null, same: [owner] })),
  ];
  const files = byKeys([...work.keys()], (index) => (owners[index] ? [identityOf(owners[index])] : []));
  const withoutWork = rows.filter((row) => !byRow.has(row));
  const missing = partialFinder(withoutWork);
  const perhapsTheirs = byKeys(withoutWork.length > 0 ? [...work.keys()] : [], (index) => {
    const [owner, { kind, file }] = [owners[index], work[index]];
    return kind === 'other' || (owner && rowOf.has(firstOf(owner))) ? [] : [owner?.name ?? '', file].flatMap(missing);
  });
  for (const [{ name }, [index]] of perhapsTheirs)
    notes.push(
      t('{file} may be the work of {name}. If so, put it in a folder of that name.', {
        file: visible(work[index].file),
        name: shown(name),
      }),
    );
  const pupilOfWork: (Pupil | null)[] = work.map(() => null);
  const unplaced = new Set<Work>();
  const numberAbove = (path: string): PlayedVariant | undefined =>
    path === '' ? undefined : (layout.variants.get(parentOf(path)) ?? numberAbove(parentOf(path)));
  const [newKey, newLabel] = [uniqueNames(), uniqueNames()];
  const namesakes = byKeys(members, ({ row, same }) => [(row ?? same[0]).name]);
  const pupils = members.map(({ row, same }): Pupil => {
    const indices = same.flatMap((owner) => files.get(identityOf(owner)) ?? []);
    const { name } = row ?? same[0];
    const id = row?.id ?? same.at(0)?.id ?? null;
    const label = newLabel(id !== null && namesakes.get(name)?.length !== 1 ? `${name} (${id})` : name);
    const key = newKey(same.at(0)?.folder ?? label);
    const own = indices.map((index) => work[index]);
    const lost = unplacedOf(own, lessonCount);
    for (const each of lost) unplaced.add(each);
    const stated = indices.map((index) => numberAbove(work[index].file)).find(Boolean);
    // A pupil could type a neighbour's number, but has no say in the one that a platform works out.
    const variant = hasVariants ? ((stated?.isFromPlatform ? stated : (row ?? stated))?.variant ?? 1) : 1;
    if (hasVariants && row && stated && stated.variant !== row.variant) {
      const values = { name: shown(label), stated: stated.variant, listed: row.variant, variant };
      notes.push(
        t('{name} played variant {stated}, and has {listed} in the roster. They are marked on {variant}.', values),
      );
    }
    const doubtful = (row && perhapsTheirs.get(row)?.length) ?? 0;
    const member = {
      key,
      name,
      label,
      id,
      variant,
      rosterRow: row,
      isAbsent: own.length + doubtful === 0,
      unplaced: lost.length + doubtful,
    };
    for (const index of indices) pupilOfWork[index] = member;
    return member;
  });
  return { pupils, pupilOfWork, unplaced, assumption: roster ? null : found.assumption, notes };
}

/** Without a roster nothing says that "Jose Garcia" is "García José", so they stay two. A platform's ids do say. */
function namesakeNotes(people: readonly Owner[]): string[] {
  const alike = byKeys(people, ({ id, name }) => (id === null && plainWords(name) !== '' ? [plainWords(name)] : []));
  return [...alike.values()]
    .filter((same) => same.length > 1)
    .map((same) =>
      tList(
        same.map(({ name }) => shown(name)),
        'and',
      ),
    )
    .map((names) => t('{names} have a row each. If they are one pupil, give a roster.', { names }));
}

/** Gives each name as it is the first time, and with a number after that. */
function uniqueNames(): (name: string) => string {
  const taken = new Set<string>();
  return (name) => {
    let unique = name;
    for (let copy = 2; taken.has(unique); copy++) unique = `${name} (${copy})`;
    taken.add(unique);
    return unique;
  };
}

/** By id where both have one, and else by name. */
function paired(
  people: readonly Owner[],
  { rows, kind }: Roster,
  rowsNamed: (name: string) => readonly RosterRow[],
): { rowOf: Map<Owner, RosterRow>; notes: string[] } {
  const byId = byKeys(rows, ({ id }) => (id === null ? [] : [id]));
  // A school's own numbers have nothing to do with a platform's.
  const sharesIds = kind !== 'sheet' || people.some(({ id }) => id !== null && byId.has(id));
  const fitsOf = ({ id, name }: Owner): readonly RosterRow[] =>
    id === null || !sharesIds ? rowsNamed(name) : (byId.get(id) ?? rowsNamed(name).filter((row) => row.id === null));
  const claims = byKeys(people, (owner) => (owner.id === null ? [] : fitsOf(owner)));
  const [rowOf, notes] = [new Map<Owner, RosterRow>(), [] as string[]];
  for (const owner of people) {
    const [fits, name] = [fitsOf(owner), shown(owner.name)];
    const [row] = fits;
    if (fits.length === 0) {
      notes.push(
        rowsNamed(owner.name).length > 0
          ? t('{name} has another id in the roster, so their work has a row of its own. Is it the right roster?', {
              name,
            })
          : t('{name} is not in the roster, so their work has a row of its own.', { name }),
      );
    } else if (fits.length > 1) {
      const values = { name, first: fits[0].place + 1, second: fits[1].place + 1 };
      notes.push(t('{name} fits rows {first} and {second} of the roster, so their work has a row of its own.', values));
    } else if (owner.id !== row.id && (claims.get(row)?.length ?? 0) > 1) {
      const values = { name, row: row.place + 1 };
      notes.push(t('More than one {name} fits row {row} of the roster, so each has a row of their own.', values));
    } else {
      rowOf.set(owner, row);
      if (kind === 'sheet' && !rowsNamed(owner.name).includes(row))
        notes.push(t('{name} is taken to be {other}, who has the same id.', { name, other: shown(row.name) }));
    }
  }
  return { rowOf, notes: [...new Set(notes)] };
}
