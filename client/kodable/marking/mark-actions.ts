import { commands, Uri, ViewColumn, window } from 'vscode';
import type { Host } from '../../../app/common/host';
import { withProgress } from '../../../app/common/progress';
import { fileNameOf, folderOf, uriUnder } from '../../../app/common/uri';
import { type PageWriter, saveFeedback, saveReport, WrongKindOfFile } from '../../../app/kodable/marking/pages';
import { safeName } from '../../../app/kodable/player/hand-in';
import { t } from '../../../engine/common/translation';
import { type Mark, type Marking, withoutBrokenLoad } from '../../../engine/kodable';
import { readBytes } from '../../common/files';
import { inform, openNotice } from '../../common/notify';
import { asMarked } from './marked-files';

const FEEDBACK_FOLDER = 'feedback';

/** A mark's program where it runs as it did for marking: its own file, or else a twin with this name. */
async function programUri(host: Host, mark: Mark, name: string): Promise<Uri> {
  const { uri, programText, mapText, teachersMap } = mark;
  if (programText !== null && (teachersMap || !uri))
    return asMarked(host, name, teachersMap ? withoutBrokenLoad(programText) : programText, mapText ?? '');
  if (uri) return Uri.parse(uri);
  throw new Error(`${mark.file}: ${mark.message}`);
}

export async function openProgram(host: Host, mark: Mark): Promise<void> {
  await commands.executeCommand('vscode.open', await programUri(host, mark, mark.file), ViewColumn.Beside);
}

/** Plays the run beside the marks, under the pupil's name. A program that can't run is opened, to show why. */
export async function replay(host: Host, mark: Mark, { pupils }: Marking): Promise<void> {
  if (mark.outcome === 'invalid') return openProgram(host, mark);
  const pupil = pupils.find(({ key }) => key === mark.pupil);
  const name = pupil ? safeName(`${pupil.name} - ${mark.lesson ?? mark.file}`) : mark.file;
  await commands.executeCommand('kodable.showPreview', await programUri(host, mark, name));
}

const writerOf = ({ files }: Host): PageWriter => ({
  readBytes: (uri, most) => readBytes(Uri.parse(uri), most),
  write: (uri, text) => files.write(uri, text, { overwrite: true }),
});

function namingFile(error: unknown): never {
  throw error instanceof WrongKindOfFile ? new Error(`${fileNameOf(error.uri)}: ${error.message}`) : error;
}

/** `marked` is the URI of the work. The pages go beside it, where marking it again will not meet them. */
export async function askAndSaveReport(host: Host, marked: string, marking: Marking): Promise<void> {
  const defaultUri = Uri.parse(uriUnder(folderOf(marked), 'report.html'));
  const filters = { [t('Web page')]: ['html'] };
  const uri = (await window.showSaveDialog({ defaultUri, title: t('Save the class report'), filters }))?.toString();
  if (!uri) return;
  await saveReport(uri, fileNameOf(marked), marking, writerOf(host)).catch(namingFile);
  void inform(t('Wrote the class report to {file}.', { file: fileNameOf(uri) }));
}

export async function askAndSaveFeedback(host: Host, marked: string, marking: Marking): Promise<void> {
  const chosen = await window.showOpenDialog({
    ...{ canSelectFiles: false, canSelectFolders: true, defaultUri: Uri.parse(folderOf(marked)) },
    title: t('Where should the feedback folder go?'),
    openLabel: t('Save here'),
  });
  const parent = chosen?.at(0)?.toString();
  if (!parent) return;
  const folder = fileNameOf(parent) === FEEDBACK_FOLDER ? parent : uriUnder(parent, FEEDBACK_FOLDER);
  const count = await withProgress(openNotice, t('Saving feedback'), (slow) =>
    saveFeedback(folder, marking, { ...writerOf(host), ...slow, jobs: host.jobs }),
  ).catch(namingFile);
  void inform(
    t('Wrote {count, plural, one {# page} other {# pages}} of feedback to {folder}.', {
      count,
      folder: fileNameOf(folder),
    }),
  );
}
