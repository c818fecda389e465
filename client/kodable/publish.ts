import { commands, env, type QuickPickItem, Uri, window, workspace } from 'vscode';
import type { Host } from '../../app/common/host';
import { withProgress } from '../../app/common/progress';
import type { FileProblems } from '../../app/common/publishing';
import { fileNameOf, folderOf, isAtOrUnder, isUntitled, uriUnder } from '../../app/common/uri';
import { courseAround, courseFolders, lessonIn } from '../../app/kodable/lessons/find-course';
import { type Press, publish } from '../../app/publish';
import { isError, type Problem } from '../../engine/common/problem';
import { locator } from '../../engine/common/text';
import { t, tLesson } from '../../engine/common/translation';
import { withSuffix } from '../../engine/kodable';
import { uriFrom } from '../common/commands';
import { rangeIn } from '../common/documents';
import { isMissing, writeWhole } from '../common/files';
import { inform, openNotice, warn } from '../common/notify';
import type { Services } from '../common/services';

const formTitle = (): string => t('Publish as a web page');
const LANGUAGES = ['kodable', 'kodable-map', 'sokoban'];

const kinds = (): (QuickPickItem & { suffix: string })[] => [
  {
    label: `$(globe) ${t('Web page')}`,
    detail: t('One file that plays in any browser, with no account'),
    suffix: '.html',
  },
  {
    label: `$(mortar-board) ${t('SCORM package')}`,
    detail: t("For Moodle, Canvas or another platform, which keeps pupils' work and gets their scores"),
    suffix: '.zip',
  },
];

/** A caller that gives both the source and the output is asked nothing. */
export async function askAndPublish({ host, context }: Services, from: unknown, to?: unknown): Promise<void> {
  const source = from instanceof Uri ? from.toString() : await askSource(host, uriFrom(from, LANGUAGES)?.toString());
  const output = source && (to instanceof Uri ? to : await askOutput(host, source));
  if (!source || !output) return;
  const press: Press = {
    files: host.files,
    jobs: host.jobs,
    players: Uri.joinPath(context.extensionUri, 'dist', 'player').toString(),
    readBytes: async () => ((await isMissing(output)) ? null : workspace.fs.readFile(output)),
    writeBytes: (_, bytes) => writeWhole(output, bytes, { overwrite: true }),
  };
  const order = { source, output: output.toString(), isScorm: /\.zip$/i.test(output.path) };
  const { published, found } = await withProgress(openNotice, t('Checking the lessons'), ({ signal }) =>
    publish({ ...press, signal }, order),
  );
  const all = found.flatMap((file) => file.problems.map((problem) => ({ file, problem })));
  const worst = all.filter(({ problem }) => (published ? problem.severity === 'warning' : isError(problem)));
  const more =
    worst.length > 1
      ? ` (${t('{problems, plural, one {# more problem} other {# more problems}}', { problems: worst.length - 1 })})`
      : '';
  if (worst.length > 0)
    void tellOf(worst[0].file, worst[0].problem, published ? '' : `${t('Nothing was published.')} `, more);
  if (!published) return;
  const isOnThisMachine = output.scheme === 'file' && env.remoteName === undefined;
  const canOpen = isOnThisMachine && !order.isScorm;
  void inform(published.summary, canOpen ? t('Open in a browser') : t('Show file')).then((choice) => {
    if (choice && canOpen) void env.openExternal(output);
    else if (choice) void commands.executeCommand(isOnThisMachine ? 'revealFileInOS' : 'revealInExplorer', output);
  });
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

async function askSource(host: Host, open: string | undefined): Promise<string | undefined> {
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
    choices.length > 1
      ? await window.showQuickPick(choices, { title: formTitle(), placeHolder: t('What should it hold?') })
      : choices[0];
  if (!choice || choice.uri) return choice?.uri;
  const options = { title: t('Publish the lessons in this folder'), canSelectFiles: false, canSelectFolders: true };
  return (await window.showOpenDialog(options))?.[0].toString();
}

async function askOutput({ files }: Host, source: string): Promise<Uri | undefined> {
  const kind = await window.showQuickPick(kinds(), { title: formTitle(), placeHolder: t('How will pupils get it?') });
  if (!kind) return undefined;
  const isInWorkspace = files.folders().some((folder) => isAtOrUnder(folderOf(source), folder));
  const folder = isInWorkspace || !(await files.list(source)) ? folderOf(source) : source;
  return window.showSaveDialog({
    title: formTitle(),
    defaultUri: Uri.parse(uriUnder(folder, withSuffix(fileNameOf(source), kind.suffix))),
    filters: { [kind.label.replace(/^\S+ /, '')]: [kind.suffix.slice(1)] },
  });
}
