import { Uri, ViewColumn, type WebviewPanel, window } from 'vscode';
import { BYTE_ORDER_MARK } from '../../../app/common/csv';
import { withProgress } from '../../../app/common/progress';
import { settingsOf } from '../../../app/common/settings';
import { fileNameOf, folderOf, uriUnder } from '../../../app/common/uri';
import { gradebookFile } from '../../../app/kodable/marking/gradebook-file';
import { markFolder, type MarkingRequest } from '../../../app/kodable/marking/mark-folder';
import { gridCsv, listCsv } from '../../../app/kodable/marking/marks-csv';
import type { RosterFile } from '../../../app/kodable/marking/roster-file';
import { UnusableFolder } from '../../../app/kodable/marking/teachers-maps';
import { t } from '../../../engine/common/translation';
import { messageOf } from '../../../engine/common/words';
import { classGridOf, gradeColumnOf, type Marking, withSuffix } from '../../../engine/kodable';
import { addCommand } from '../../common/commands';
import { readBytes, writeWhole } from '../../common/files';
import { inform, openNotice } from '../../common/notify';
import type { Services } from '../../common/services';
import { askAndSaveFeedback, askAndSaveReport, openProgram, replay } from './mark-actions';
import { askForMarking, type MarkingChoices, rosterAt } from './marking-dialog';
import { marksPage, PageCommand } from './page';

interface Shown {
  readonly choices: MarkingChoices;
  readonly request: MarkingRequest & { readonly roster?: RosterFile };
  readonly marking: Marking;
}

/** Marks folders, and shows the latest marks. */
export class MarksPanel {
  private view?: WebviewPanel;
  private shown?: Shown;

  constructor(private readonly services: Services) {
    for (const [command, show] of [
      [PageCommand.open, openProgram],
      [PageCommand.replay, replay],
    ] as const) {
      addCommand(services, command, (index: number) => {
        const mark = this.shown?.marking.marks.at(index);
        return this.shown && mark && show(services.host, mark, this.shown.marking);
      });
    }
    const addSaving = <Argument>(command: string, save: (shown: Shown, argument: Argument) => Promise<void>): void =>
      addCommand(services, command, (argument: Argument) => {
        if (this.shown?.marking.isComplete === false)
          throw new Error(t('Some pars are missing, so points could be too low. Mark again first.'));
        return this.shown && save(this.shown, argument);
      });
    const { host } = services;
    addSaving(PageCommand.saveReport, ({ request, marking }) => askAndSaveReport(host, request.folder, marking));
    addSaving(PageCommand.saveFeedback, ({ request, marking }) => askAndSaveFeedback(host, request.folder, marking));
    addSaving(PageCommand.saveCsv, saveTable);
    addSaving(PageCommand.saveGradebook, saveGradebook);
    addCommand(services, PageCommand.markAgain, () => this.shown && this.mark(this.shown.choices));
  }

  /** `argument` is the folder or zip, if the command was given one. */
  async askAndMark(argument: unknown): Promise<void> {
    const choices = await askForMarking(this.services.host, argument instanceof Uri ? argument.toString() : undefined);
    const shown = choices && (await this.mark(choices));
    const kind = shown?.request.roster?.kind;
    if (shown?.marking.isComplete && (kind === 'canvas' || kind === 'moodle')) await saveGradebook(shown);
  }

  private async mark(choices: MarkingChoices): Promise<Shown> {
    const { host } = this.services;
    const { files, jobs } = host;
    const [folder, ...others] = choices.work;
    const roster = choices.roster === undefined ? undefined : await rosterAt(host, choices.roster);
    const request = { folder, others, maps: choices.maps, roster, seconds: settingsOf(host).timeLimit };
    const marking = await withProgress(openNotice, t('Marking'), ({ signal, report }) =>
      markFolder(request, {
        ...files,
        readBytes: (uri, most) => readBytes(Uri.parse(uri), most),
        jobs,
        signal,
        onProgress: report,
      }),
    ).catch((error: unknown) => {
      throw error instanceof UnusableFolder ? new Error(`${fileNameOf(error.uri)}: ${error.message}`) : error;
    });
    this.shown = { choices, request, marking };
    const view = (this.view ??= this.createView());
    view.title = t('Marks for {name}', { name: fileNameOf(folder) });
    view.webview.html = marksPage(request, marking);
    view.reveal();
    return this.shown;
  }

  private createView(): WebviewPanel {
    const view = window.createWebviewPanel('kodable.marks', '', ViewColumn.Active, {
      enableCommandUris: Object.values(PageCommand),
      enableFindWidget: true,
      localResourceRoots: [],
    });
    view.iconPath = Uri.joinPath(this.services.context.extensionUri, 'media', 'kodable.svg');
    view.onDidDispose(() => (this.view = this.shown = undefined));
    return view;
  }
}

async function saveTable({ request, marking }: Shown, table: 'list' | 'grid'): Promise<void> {
  const grid = table === 'grid' ? classGridOf(marking) : null;
  const suggested = uriUnder(folderOf(request.folder), grid ? 'class.csv' : 'marks.csv');
  const csv = BYTE_ORDER_MARK + (grid ? gridCsv(grid) : listCsv(marking.marks));
  const name = await saveCsv(t('Save the marks'), suggested, csv);
  if (name !== undefined) void inform(t('Saved {name}.', { name }));
}

async function saveGradebook({ choices, request: { roster }, marking }: Shown): Promise<void> {
  if (!roster || choices.roster === undefined) return;
  const column = gradeColumnOf(roster, choices.column);
  if ('failure' in column) throw new Error(column.failure);
  const { text, notes } = gradebookFile(roster, column, marking);
  const suggested = uriUnder(folderOf(choices.roster), withSuffix(fileNameOf(choices.roster), '-marked.csv'));
  const file = await saveCsv(t('Save the gradebook'), suggested, text);
  if (file !== undefined)
    void inform(
      [t('Wrote the points to {file}, under {column}.', { file, column: column.heading }), ...notes].join(' '),
    );
}

/** Gives the file's name, unless the teacher backs out. The dialog itself asks before a file is replaced. */
async function saveCsv(title: string, suggested: string, text: string): Promise<string | undefined> {
  const uri = await window.showSaveDialog({ defaultUri: Uri.parse(suggested), title, filters: { CSV: ['csv'] } });
  if (!uri) return undefined;
  const name = fileNameOf(uri.toString());
  try {
    await writeWhole(uri, new TextEncoder().encode(text), { overwrite: true });
  } catch (cause) {
    const values = { name, why: messageOf(cause) };
    throw new Error(t("{name} can't be written. Is it open in a spreadsheet? {why}", values), { cause });
  }
  return name;
}
