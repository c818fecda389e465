import { type OpenDialogOptions, Uri, ViewColumn, type WebviewPanel, window, workspace } from 'vscode';
import { withProgress } from '../../../app/common/progress';
import { settingsOf } from '../../../app/common/settings';
import { fileNameOf, uriUnder } from '../../../app/common/uri';
import { markFolder, type MarkingRequest } from '../../../app/kodable/marking/mark-folder';
import { gridCsv, listCsv } from '../../../app/kodable/marking/marks-csv';
import type { MapChoice } from '../../../app/kodable/marking/submissions';
import { messageOf } from '../../../engine/common/words';
import { classGridOf, type Marking } from '../../../engine/kodable';
import { addCommand } from '../../common/commands';
import { readBytes } from '../../common/files';
import { inform, openNotice } from '../../common/notify';
import type { Services } from '../../common/services';
import { askAndSaveFeedback, askAndSaveReport, openProgram, replay } from './mark-actions';
import { marksPage, PageCommand } from './page';

/** Without it, Excel misreads every accent in a name. */
const BYTE_ORDER_MARK = '\ufeff';

/** Marks folders, and shows the latest marks. */
export class MarksPanel {
  private view?: WebviewPanel;
  private shown?: { readonly request: MarkingRequest; readonly marking: Marking };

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
    for (const [command, save] of [
      [PageCommand.saveReport, askAndSaveReport],
      [PageCommand.saveFeedback, askAndSaveFeedback],
    ] as const)
      addCommand(
        services,
        command,
        () => this.shown && save(services.host, this.shown.request.folder, this.shown.marking),
      );
    addCommand(services, PageCommand.saveCsv, (table: 'list' | 'grid') => this.saveCsv(table));
    addCommand(services, PageCommand.markAgain, () => this.shown && this.mark(this.shown.request));
  }

  /** `argument` is the folder, if the command was given one. */
  async askAndMark(argument: unknown): Promise<void> {
    const question = { ...FOLDERS_ONLY, title: 'Which folder holds the programs to mark?', openLabel: 'Mark' };
    const folder = argument instanceof Uri ? argument.toString() : await choose(question);
    const maps = folder && (await askForMaps());
    if (maps) await this.mark({ folder, maps, seconds: settingsOf(this.services.host).timeLimit });
  }

  private async mark(request: MarkingRequest): Promise<void> {
    const name = fileNameOf(request.folder);
    const { files, jobs } = this.services.host;
    const marking = await withProgress(openNotice, 'Marking', ({ signal, report }) =>
      markFolder(request, {
        ...files,
        readBytes: (uri, most) => readBytes(Uri.parse(uri), most),
        jobs,
        signal,
        onProgress: report,
      }),
    );
    this.shown = { request, marking };
    const view = (this.view ??= this.createView());
    view.title = `Marks for ${name}`;
    view.webview.html = marksPage(request, marking);
    view.reveal();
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

  private async saveCsv(table: 'list' | 'grid'): Promise<void> {
    if (!this.shown) return;
    const { request, marking } = this.shown;
    const grid = table === 'grid' ? classGridOf(marking) : null;
    const defaultUri = Uri.parse(uriUnder(request.folder, grid ? 'class.csv' : 'marks.csv'));
    const uri = await window.showSaveDialog({ defaultUri, title: 'Save the marks', filters: { CSV: ['csv'] } });
    if (!uri) return;
    const csv = BYTE_ORDER_MARK + (grid ? gridCsv(grid) : listCsv(marking.marks));
    const name = fileNameOf(uri.toString());
    try {
      await workspace.fs.writeFile(uri, new TextEncoder().encode(csv));
    } catch (error) {
      throw new Error(`${name} can't be written. Is it open in a spreadsheet? ${messageOf(error)}`, { cause: error });
    }
    void inform(`Saved ${name}.`);
  }
}

const FOLDERS_ONLY = { canSelectFiles: false, canSelectFolders: true };

const MAP_CHOICES = [
  {
    choice: 'by-name',
    label: '$(folder) My own folder of maps',
    detail: 'Each program runs on your map of the same name, so a repainted map earns nothing.',
  },
  { choice: 'one', label: '$(file) One map of mine', detail: 'Every program runs on the same map.' },
  { choice: 'own', label: "$(link) Each program's own map", detail: 'The map that it loads, or the one beside it.' },
] as const;

async function choose(options: OpenDialogOptions): Promise<string | undefined> {
  const defaultUri = workspace.workspaceFolders?.[0]?.uri;
  return (await window.showOpenDialog({ defaultUri, ...options }))?.[0]?.toString();
}

/** Undefined if the teacher backs out. */
async function askForMaps(): Promise<MapChoice | undefined> {
  const picked = await window.showQuickPick(MAP_CHOICES, { title: 'Which maps should the programs run on?' });
  if (!picked) return undefined;
  if (picked.choice === 'own') return { kind: 'own' };
  if (picked.choice === 'one') {
    const file = await choose({ title: 'Which map?', openLabel: 'Use this map' });
    return file === undefined ? undefined : { kind: 'one', file };
  }
  const folder = await choose({ ...FOLDERS_ONLY, title: 'Which folder holds your maps?', openLabel: 'Use these maps' });
  return folder === undefined ? undefined : { kind: 'by-name', folder };
}
