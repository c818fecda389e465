import { type DebugAdapter, Uri } from 'vscode';
import type { Host } from '../../../app/common/host';
import { requireMap, requireProgram } from '../../../app/kodable/level-files';
import { toPreview } from '../../../app/kodable/messages';
import { run } from '../../../engine/kodable';
import type { Panels } from '../../common/panels/panels';
import { type Debuggee, KodableDebugSession } from './session';

/** The debug protocol names a file on disk by its path, and any other by its URI. One letter is a drive. */
const uriOf = (program: string): Uri => (/^[a-z][\w+.-]+:/i.test(program) ? Uri.parse(program) : Uri.file(program));

const pathOf = (uri: Uri): string => (uri.scheme === 'file' ? uri.fsPath : uri.toString());

export function createAdapter(host: Host, previews: Panels): DebugAdapter {
  return new KodableDebugSession(async (path): Promise<Debuggee> => {
    const uri = uriOf(path);
    const { programFile, map } = await requireMap(host, uri.toString());
    if (!programFile) throw new Error('Open a .kdbl program to debug.');
    const program = requireProgram(programFile);
    await previews.show(programFile.uri, { takeFocus: false });

    const onStop = (moves: number, isOver: boolean): void => {
      const stop = { uri: programFile.uri, moves, isOver };
      void previews.current?.whenReady().then(({ line }) => line.send(toPreview.debugged, stop));
    };
    const source = { name: programFile.name, path: pathOf(uri) };
    return { text: programFile.text, source, program, map, trace: run(map, program), onStop };
  });
}
