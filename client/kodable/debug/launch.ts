import { type DebugAdapter, Uri } from 'vscode';
import { run } from '../../../engine/kodable/run/run';
import { toPreview } from '../../../protocol/kodable/preview';
import type { Panels } from '../../common/panels/panels';
import { requireMap, requireProgram } from '../valid-level';
import { type Debuggee, KodableDebugSession } from './session';

/** The debug protocol names a file on disk by its path, and any other by its URI. One letter is a drive. */
const uriOf = (program: string): Uri => (/^[a-z][\w+.-]+:/i.test(program) ? Uri.parse(program) : Uri.file(program));

const pathOf = (uri: Uri): string => (uri.scheme === 'file' ? uri.fsPath : uri.toString());

export function createAdapter(previews: Panels): DebugAdapter {
  return new KodableDebugSession(async (path): Promise<Debuggee> => {
    const uri = uriOf(path);
    const { programFile, map } = await requireMap(uri);
    if (!programFile) throw new Error('Open a .kdbl program to debug.');
    const program = requireProgram(programFile);
    await previews.show(uri, { takeFocus: false });

    const onStop = (moves: number, isOver: boolean): void => {
      const panel = previews.current;
      void panel
        ?.whenReady()
        .then(() => panel.channel.send(toPreview.debugged, { uri: programFile.uri, moves, isOver }));
    };
    const source = { name: programFile.name, path: pathOf(uri) };
    return { text: programFile.text, source, program, map, trace: run(map, program), onStop };
  });
}
