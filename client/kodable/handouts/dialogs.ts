// What publishing, worksheets and variants ask and say in the same way.
import { commands, env, type QuickPickItem, Uri, window, workspace } from 'vscode';
import type { Host } from '../../../app/common/host';
import type { FileProblems } from '../../../app/common/publishing';
import { fileNameOf, folderOf, isAtOrUnder, isUntitled, uriUnder } from '../../../app/common/uri';
import { courseAround, courseFolders, lessonIn } from '../../../app/kodable/lessons/find-course';
import type { Press } from '../../../app/publish';
import type { Problem } from '../../../engine/common/problem';
import { locator } from '../../../engine/common/text';
import { t, tLesson } from '../../../engine/common/translation';
import { withSuffix } from '../../../engine/kodable';
import { askToPick } from '../../common/ask';
import { rangeIn } from '../../common/documents';
import { isMissing, writeWhole } from '../../common/files';
import { inform, warn } from '../../common/notify';
import type { Services } from '../../common/services';

/** A course's folder, or the file that is open. */
export async function askSource(host: Host, title: string, open: string | undefined): Promise<string | undefined> {
  const file = open === undefined || isUntitled(open) ? undefined : open;
  const [known] = courseFolders(host);
  const course =
    (file ?? known) && (await courseAround(host.files, file ?? uriUnder(known, 'any'), courseFolders(host)));
  const choices: (QuickPickItem & { uri?: string })[] = [];
  if (course && course.lessons.length > 0 && (!file || lessonIn(course, file))) {
    const description = t('{lessons, plural, one {# lesson} other {# lessons}}', { lessons: course.lessons.length });
    choices.push({
      label: `$(book) ${t('The whole course')}`,
      description,
      detail: tLesson(course.title),
      uri: course.folder,
    });
    const inner = file && folderOf(file);
    if (inner && inner !== course.folder)
      choices.push({ label: `$(folder) ${t('Only this folder')}`, description: fileNameOf(inner), uri: inner });
  }
  if (file) choices.push({ label: `$(file) ${t('Only this file')}`, description: fileNameOf(file), uri: file });
  choices.push({ label: `$(folder) ${t('Another folder…')}` });
  const choice =
    choices.length > 1 ? await askToPick(choices, { title, placeHolder: t('What should it hold?') }) : choices[0];
  if (!choice || choice.uri) return choice?.uri;
  const options = { title: t('Choose the folder with the lessons'), canSelectFiles: false, canSelectFolders: true };
  return (await window.showOpenDialog(options))?.[0].toString();
}

/** Where to suggest saving what is made of a file or a folder. */
export async function placeBeside({ files }: Host, source: string, suffix: string): Promise<Uri> {
  const isInWorkspace = files.folders().some((folder) => isAtOrUnder(folderOf(source), folder));
  const folder = isInWorkspace || !(await files.list(source)) ? folderOf(source) : source;
  return Uri.parse(uriUnder(folder, withSuffix(fileNameOf(source), suffix)));
}

export const pressFor = ({ host, context }: Services, output: Uri): Press => ({
  files: host.files,
  jobs: host.jobs,
  players: Uri.joinPath(context.extensionUri, 'dist', 'player').toString(),
  readBytes: async () => ((await isMissing(output)) ? null : workspace.fs.readFile(output)),
  writeBytes: (_, bytes) => writeWhole(output, bytes, { overwrite: true }),
});

/** Shows the first error after `refusal`. With no refusal, it shows the first warning. */
export function tellOfProblems(found: readonly FileProblems[], refusal: string | null): void {
  const all = found.flatMap((file) => file.problems.map((problem) => ({ file, problem })));
  const worst = all.filter(({ problem }) => problem.severity === (refusal === null ? 'warning' : 'error'));
  const more =
    worst.length > 1
      ? ` (${t('{problems, plural, one {# more problem} other {# more problems}}', { problems: worst.length - 1 })})`
      : '';
  if (worst.length > 0) void tellOf(worst[0].file, worst[0].problem, refusal === null ? '' : `${refusal} `, more);
}

async function tellOf(
  { uri, text }: FileProblems,
  { span, message }: Problem,
  before: string,
  after: string,
): Promise<void> {
  const place =
    text === ''
      ? fileNameOf(uri)
      : t('{file}, line {line}', { file: fileNameOf(uri), line: locator(text)(span.start).line });
  if (!(await warn(`${before}${place}: ${message}${after}`, ...(text === '' ? [] : [t('Show me where')])))) return;
  const document = await workspace.openTextDocument(Uri.parse(uri));
  await window.showTextDocument(document, { selection: rangeIn(document, span) });
}

export function offerToOpen(summary: string, output: Uri): void {
  const isOnThisMachine = output.scheme === 'file' && env.remoteName === undefined;
  const canOpen = isOnThisMachine && /\.html?$/i.test(output.path);
  void inform(summary, canOpen ? t('Open in a browser') : t('Show file')).then((choice) => {
    if (choice && canOpen) void env.openExternal(output);
    else if (choice) void commands.executeCommand(isOnThisMachine ? 'revealFileInOS' : 'revealInExplorer', output);
  });
}
