import { Diagnostic, DiagnosticSeverity, Disposable, languages, type TextDocument, workspace } from 'vscode';
import type { Host } from '../../../app/common/host';
import { Newest } from '../../../app/common/timing';
import { folderOf } from '../../../app/common/uri';
import { readCourse } from '../../../app/kodable/lessons';
import { PAUSE_IN_TYPING_MS } from '../../../app/kodable/lessons/progress';
import { isError } from '../../../engine/common/problem';
import { OWN_KEYS } from '../../../engine/kodable';
import { rangeIn } from '../../common/documents';

/** Shows, while a course.json is open, the problems that the editor's JSON schema cannot know of. */
export function showCourseProblems({ files, reportFailure }: Host, document: TextDocument): Disposable {
  const collection = languages.createDiagnosticCollection('kodable');
  const checks = new Newest();
  const uri = document.uri.toString();
  const check = async (overtaken: AbortSignal): Promise<void> => {
    const { problems, hasMaps, file } = await readCourse(files, folderOf(uri));
    if (overtaken.aborted) return;
    const isCheckedBySchema = OWN_KEYS.some((key) => file?.text.includes(`"${key}"`));
    // With neither a map nor a key of ours, it may be another program's.
    const shown = (hasMaps || isCheckedBySchema ? problems : []).filter(
      ({ code }) => code !== 'course-syntax' && !(code === 'course-value' && isCheckedBySchema),
    );
    const diagnostics = shown.map((problem) => {
      const severity = isError(problem) ? DiagnosticSeverity.Error : DiagnosticSeverity.Warning;
      const diagnostic = new Diagnostic(rangeIn(document, problem.span), problem.message, severity);
      return Object.assign(diagnostic, { source: 'kodable', code: problem.code });
    });
    collection.set(document.uri, diagnostics);
  };
  const checkSoon = (): void => {
    const overtaken = checks.start();
    setTimeout(() => void (overtaken.aborted || check(overtaken).catch(reportFailure)), PAUSE_IN_TYPING_MS);
  };
  checkSoon();
  const showing: Disposable = Disposable.from(
    collection,
    checks,
    files.follow(uri, checkSoon),
    files.followFolder(folderOf(uri), checkSoon),
    workspace.onDidCloseTextDocument((closed) => closed === document && void showing.dispose()),
  );
  return showing;
}
