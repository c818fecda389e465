import { Uri, ViewColumn, window } from 'vscode';
import { fileNameOf } from '../../app/common/uri';
import { CODE_STYLES, type CodeLanguage, withSuffix } from '../../engine/kodable';
import { editorsOf } from '../common/documents';
import { SHOWN_AS } from './schemes';
import { previewColumn } from './show-level';

/** Opens a program's view in another programming language beside it, over neither it nor the preview. */
export async function showAs(program: Uri, language: CodeLanguage): Promise<void> {
  const name = withSuffix(fileNameOf(program.toString()), CODE_STYLES[language].suffix);
  const view = Uri.from({ scheme: SHOWN_AS, authority: language, path: `/${name}`, query: program.toString() });
  const taken = [previewColumn(), ...editorsOf(program).map(({ viewColumn }) => viewColumn)];
  const free = [ViewColumn.Two, ViewColumn.Three].find((column) => !taken.includes(column)) ?? ViewColumn.Beside;
  const viewColumn = editorsOf(view).at(0)?.viewColumn ?? free;
  await window.showTextDocument(view, { viewColumn, preserveFocus: true, preview: false });
}
