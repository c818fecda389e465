import { type DebugAdapter, Disposable, Uri } from 'vscode';
import { whenEdited } from '../../../app/common/files';
import type { Host } from '../../../app/common/host';
import { requireProgram, requireRunnable } from '../../../app/kodable/level-files';
import { toPreview } from '../../../app/kodable/messages';
import { t } from '../../../engine/common/translation';
import { run } from '../../../engine/kodable';
import { inform } from '../../common/notify';
import type { Panels } from '../../common/panels/panels';
import { type Debuggee, KodableDebugSession } from './session';

/** The debug protocol names a file on disk by its path, and any other by its URI. One letter is a drive. */
const uriOf = (program: string): Uri => (/^[a-z][\w+.-]+:/i.test(program) ? Uri.parse(program) : Uri.file(program));

const pathOf = (uri: Uri): string => (uri.scheme === 'file' ? uri.fsPath : uri.toString());

export function createAdapter(host: Host, previews: Panels): DebugAdapter {
  return new KodableDebugSession(async (path): Promise<Debuggee> => {
    const { programFile, mapFile, map } = await requireRunnable(host, uriOf(path).toString());
    const { uri, name, text } = programFile;
    const program = requireProgram(programFile);
    await previews.show(uri, { takeFocus: false });
    let isFirst = true;
    const onStop = (moves: number, isOver: boolean): void => {
      const stop = { uri, moves, isOver, isFirst };
      isFirst = false;
      void previews.current?.whenReady().then(({ line }) => line.send(toPreview.debugged, stop), host.reportFailure);
    };
    const onEdit: Debuggee['onEdit'] = (end) => {
      const explain = (): void => {
        end();
        void inform(t('The puzzle has changed, so debugging has stopped. Press F5 to start again.'));
      };
      return Disposable.from(...[programFile, mapFile].map((file) => whenEdited(host.files, file, explain)));
    };
    const source = { name, path: pathOf(Uri.parse(uri)) };
    return { text, source, program, map, trace: run(map, program), onStop, onEdit };
  });
}
