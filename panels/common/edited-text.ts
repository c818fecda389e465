import { useRef, useState } from 'preact/hooks';
import type { MessageType, NamedText, PanelEdit } from '../../app/common/messages';
import { applyEdits, type TextEdit } from '../../engine/common/text';
import { host } from './host';

export interface EditedText<Edit> {
  readonly text: string;
  /** The text with every edit so far, even one made since the last render. */
  readonly now: () => string;
  readonly edit: (edit: Edit) => void;
}

/**
 * A document's text with the panel's own edits already in it. The application makes the same edits
 * in the same order, so a fast second click builds on the first without waiting for it.
 */
export function useEditedText<Edit>(
  file: NamedText,
  type: MessageType<PanelEdit<Edit>, string>,
  build: (text: string, edit: Edit) => readonly TextEdit[],
): EditedText<Edit> {
  const { current: state } = useRef({ file, text: file.text, pending: 0 });
  const [, setRenders] = useState(0);
  if (state.file !== file) {
    if (state.pending === 0 || state.file.uri !== file.uri) state.text = file.text;
    state.file = file;
  }
  const show = (text: string): void => {
    state.text = text;
    setRenders((renders) => renders + 1);
  };

  const edit = (change: Edit): void => {
    const { uri } = state.file;
    const settle = (text: string): void => {
      if (--state.pending === 0) show(uri === state.file.uri ? text : state.file.text);
    };
    state.pending++;
    show(applyEdits(state.text, build(state.text, change)));
    host.request(type, { uri, edit: change }).then(settle, () => settle(state.file.text));
  };
  return { text: state.text, now: () => state.text, edit };
}
