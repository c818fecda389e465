import { perSource } from '../../app/common/source';
import { DROID_LANGUAGE, DroidCommand } from '../../app/droids/language';
import { editsBetween, type Span } from '../../engine/common/text';
import { allStatements, formatProgram, type ParsedProgram, parseProgram } from '../../engine/droids';
import type { GameService, ServerHost } from '../common/game';
import type { Language } from '../common/language';
import { completionsAt } from './completions';
import { hoverAt } from './hover';

const programOf = perSource(({ text }) => parseProgram(text));

export function createService({ editor }: ServerHost): GameService {
  const language: Language = {
    check: (source) => programOf(source).problems,
    completions: (source, offset) => completionsAt(source.text, offset),
    hover: (source, offset) => hoverAt(source.text, programOf(source), offset),
    folds: (source) => foldsOf(source.text, programOf(source)),
    format: ({ text }, { insertSpaces, tabSize }) =>
      editsBetween(text, formatProgram(text, insertSpaces ? ' '.repeat(tabSize) : '\t')),

    lenses(source) {
      const { begin } = programOf(source);
      if (!begin || !editor.isKodableClient) return [];
      return [
        { span: begin, title: 'Send to the arena', command: DroidCommand.sendToArena, arguments: [source.uri] },
        { span: begin, title: 'Show compiled code', command: DroidCommand.showCode, arguments: [source.uri] },
      ];
    },
  };
  return { languages: { [DROID_LANGUAGE]: language } };
}

/** Each fold stops on the line above its `END`, which stays in view. */
function foldsOf(text: string, { begin, body, end }: ParsedProgram): Span[] {
  const blocks = allStatements(body).filter((statement) => statement.kind !== 'action');
  return [{ opener: begin, end }, ...blocks].flatMap(({ opener, end }) => {
    if (!opener || !end) return [];
    let last = end.start;
    while (last > opener.end && /\s/.test(text[last - 1])) last--;
    return [{ start: opener.start, end: last }];
  });
}
