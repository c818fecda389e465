import { type OpenDialogOptions, type QuickPickItem, QuickPickItemKind, Uri, window, workspace } from 'vscode';
import type { Host } from '../../../app/common/host';
import { fileNameOf, folderOf } from '../../../app/common/uri';
import { readRoster, type RosterFile } from '../../../app/kodable/marking/roster-file';
import type { MapChoice } from '../../../app/kodable/marking/submissions';
import { readProblem } from '../../../engine/common/read-failure';
import { t } from '../../../engine/common/translation';
import { assignmentsOf, gradeColumnOf } from '../../../engine/kodable';
import { askToPick, askWithSuggestion } from '../../common/ask';
import { reportFailure } from '../../common/notify';

/** What the teacher asks for. Files and folders are URIs. */
export interface MarkingChoices {
  readonly work: readonly string[];
  readonly maps: MapChoice;
  readonly roster?: string;
  /** The gradebook's, where it has several. */
  readonly column?: string;
}

type Draft = Partial<MarkingChoices> & { readonly about?: string };

/** The work and the roster are new each week, but the course is not. */
const MAPS_KEY = 'kodable.marking.maps.v1';

const FOLDERS_ONLY = { canSelectFiles: false, canSelectFolders: true };

/** Throws, in words for the teacher, if the file is no roster. */
export async function rosterAt({ files }: Host, uri: string): Promise<RosterFile> {
  const content = await files.read(uri);
  const roster = 'text' in content ? readRoster(content.text) : { failure: readProblem(content.failure).message };
  if ('failure' in roster) throw new Error(`${fileNameOf(uri)}: ${roster.failure}`);
  return roster;
}

/** One list of all that marking needs. A row changes its own part. Undefined if the teacher backs out. */
export async function askForMarking(host: Host, work?: string): Promise<MarkingChoices | undefined> {
  let draft: Draft = {
    work: work === undefined ? undefined : [work],
    maps: host.store.forWorkspace.get<MapChoice>(MAPS_KEY),
  };
  for (;;) {
    const picked = await pickRow(rowsOf(host, draft));
    if (!picked) return undefined;
    if (picked.change) draft = { ...draft, ...(await picked.change().catch(reportFailure)) };
    else if (draft.work && draft.maps) {
      const { work: chosen, maps, roster, column } = draft;
      await host.store.forWorkspace.update(MAPS_KEY, maps);
      return { work: chosen, maps, ...(maps.kind === 'by-name' && { roster, column }) };
    }
  }
}

interface Row extends QuickPickItem {
  readonly change?: () => Promise<Draft | undefined>;
  /** Enter chooses the first such row. */
  readonly isNext?: boolean;
}

function rowsOf(host: Host, { work, maps, roster, about }: Draft): Row[] {
  const near = work?.at(0);
  const workRow = {
    label: `$(inbox) ${t('Work')}`,
    description: work?.map(fileNameOf).join(', '),
    detail: t('A folder or a zip, just as it came from Canvas, Moodle, a shared drive or the player.'),
    isNext: !work,
    change: askForWork,
  };
  const mapsRow = {
    label: `$(map) ${t('Maps')}`,
    description: maps && (maps.kind === 'own' ? t("Each program's own map") : fileNameOf(uriOfMaps(maps))),
    detail: t('Your course, or other maps to run the programs on.'),
    isNext: !maps,
    change: askForMaps,
  };
  const rosterRow = {
    label: `$(organization) ${t('Roster')}`,
    description: roster === undefined ? t('optional') : `${fileNameOf(roster)}: ${about}`,
    detail: t('An exported gradebook to fill in, or a list of names. Cancel the choice of a file to have none.'),
    change: () => askForRoster(host, near),
  };
  const markRows = [
    { label: '', kind: QuickPickItemKind.Separator },
    { label: `$(play) ${t('Mark now')}`, isNext: true },
  ];
  return [
    workRow,
    mapsRow,
    ...(!maps || maps.kind === 'by-name' ? [rosterRow] : []),
    ...(work && maps ? markRows : []),
  ];
}

const uriOfMaps = (maps: Exclude<MapChoice, { kind: 'own' }>): string =>
  maps.kind === 'one' ? maps.file : maps.folder;

function pickRow(rows: readonly Row[]): Promise<Row | undefined> {
  const next = rows.find(({ isNext }) => isNext);
  return askWithSuggestion(rows, next, { title: t('Mark a class'), placeholder: t('Choose a row to fill it in.') });
}

async function choose(options: OpenDialogOptions): Promise<string[] | undefined> {
  const defaultUri = workspace.workspaceFolders?.[0]?.uri;
  return (await window.showOpenDialog({ defaultUri, ...options }))?.map(String);
}

/** On Windows and Linux, one dialog can't offer both files and folders. */
async function askForWork(): Promise<Draft | undefined> {
  const kinds = [
    { label: `$(file-zip) ${t('A zip')}`, options: { filters: { [t('Zip')]: ['zip'] }, canSelectMany: true } },
    { label: `$(folder) ${t('A folder')}`, options: FOLDERS_ONLY },
  ];
  const title = t('Where are the programs to mark?');
  const kind = await askToPick(kinds, { title });
  const work = kind && (await choose({ ...kind.options, title, openLabel: t('Choose') }));
  return work && { work };
}

async function askForMaps(): Promise<Draft | undefined> {
  const kinds = [
    {
      choice: 'by-name',
      label: `$(folder) ${t('My own folder of maps')}`,
      detail: t('Each program runs on your map of the same name, so a repainted map earns nothing.'),
    },
    { choice: 'one', label: `$(file) ${t('One map of mine')}`, detail: t('Every program runs on the same map.') },
    {
      choice: 'own',
      label: `$(link) ${t("Each program's own map")}`,
      detail: t('The map that it loads, or the one beside it.'),
    },
  ];
  const picked = await askToPick(kinds, { title: t('Which maps should the programs run on?') });
  if (!picked) return undefined;
  if (picked.choice === 'own') return { maps: { kind: 'own' } };
  if (picked.choice === 'one') {
    const file = await choose({ title: t('Which map?'), openLabel: t('Choose') });
    return file && { maps: { kind: 'one', file: file[0] } };
  }
  const folder = await choose({ ...FOLDERS_ONLY, title: t('Which folder holds your maps?'), openLabel: t('Choose') });
  return folder && { maps: { kind: 'by-name', folder: folder[0] } };
}

/** `near` is the work, which was most likely downloaded to the same place. */
async function askForRoster(host: Host, near?: string): Promise<Draft | undefined> {
  const chosen = await choose({
    ...(near !== undefined && { defaultUri: Uri.parse(folderOf(near)) }),
    title: t('Which gradebook or list of names?'),
    openLabel: t('Choose'),
    filters: { [t('Roster')]: ['csv', 'tsv', 'txt'] },
  });
  if (!chosen) return { roster: undefined, column: undefined };
  const roster = await rosterAt(host, chosen[0]);
  const assignments = assignmentsOf(roster);
  const title = t('Which assignment are the points for?');
  const items = assignments.map((label) => ({ label }));
  const column = items.length > 1 ? (await askToPick(items, { title }))?.label : undefined;
  if (assignments.length > 1 && column === undefined) return undefined;
  const found = gradeColumnOf(roster, column);
  if ('failure' in found) throw new Error(`${fileNameOf(chosen[0])}: ${found.failure}`);
  const values = { count: roster.rows.length, column: found.heading };
  const about = t('{count, plural, one {# pupil} other {# pupils}}, with points under {column}', values);
  return { roster: chosen[0], column, about };
}
