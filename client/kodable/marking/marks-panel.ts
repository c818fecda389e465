import { commands, FileType, Uri, ViewColumn, type WebviewPanel, window, workspace } from 'vscode';
import { messageOf } from '../../../engine/common/words';
import { classGridOf } from '../../../engine/kodable/marking/class-grid';
import type { Marking } from '../../../engine/kodable/marking/mark';
import { gridCsv, listCsv } from '../../../engine/kodable/marking/tables';
import { type ListFolder, uriUnder } from '../../../protocol/folder-walk';
import { markFolder, type MarkingRequest } from '../../../protocol/kodable/mark-folder';
import type { ReadFile } from '../../../protocol/kodable/submissions';
import { fileNameOf } from '../../../protocol/uri';
import { addCommand } from '../../common/commands';
import { readText } from '../../common/files';
import { inform } from '../../common/notify';
import type { Services } from '../../common/services';
import { withSlowProgress } from '../../common/slow-work';
import { PageCommand } from './commands';
import { marksPage } from './page';

/** Without it, Excel misreads every accent in a name. */
const BYTE_ORDER_MARK = '\ufeff';

const list: ListFolder = (uri) =>
  Promise.resolve(workspace.fs.readDirectory(Uri.parse(uri))).then(
    (entries) => entries.map(([name, type]) => ({ name, isFolder: type === FileType.Directory })),
    () => null,
  );

const read: ReadFile = (uri) => readText(Uri.parse(uri));

/** Marks folders, and shows the latest marks. */
export class MarksPanel {
  private view?: WebviewPanel;
  private shown?: { readonly request: MarkingRequest; readonly marking: Marking };

  constructor(private readonly services: Services) {
    addCommand(services, PageCommand.open, (index: number) => this.open(index));
    addCommand(services, PageCommand.saveCsv, (table: 'list' | 'grid') => this.saveCsv(table));
    addCommand(services, PageCommand.markAgain, () => this.shown && this.mark(this.shown.request));
  }

  async mark(request: MarkingRequest): Promise<void> {
    const name = fileNameOf(request.folder);
    const marking = await withSlowProgress('Marking', ({ signal, report }) =>
      markFolder(request, { list, read, jobs: this.services.server, signal, onProgress: report }),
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

  private async open(index: number): Promise<void> {
    const mark = this.shown?.marking.marks.at(index);
    if (!this.shown || !mark) return;
    const uri = Uri.parse(uriUnder(this.shown.request.folder, mark.file));
    await commands.executeCommand('vscode.open', uri, ViewColumn.Beside);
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
