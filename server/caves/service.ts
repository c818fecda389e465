import { CompletionItemKind } from 'vscode-languageserver';
import { CAVE_LANGUAGE, PLAY_CAVE } from '../../app/caves/language';
import { perSource, type Source } from '../../app/common/source';
import { DEFAULT_SETTINGS, describeAt, parseCave, SETTING_MEANINGS, SETTING_NAMES } from '../../engine/caves';
import { isLineBreak, START_OF_TEXT } from '../../engine/common/text';
import type { GameService } from '../common/game';
import type { Completion, Language } from '../common/language';

const parsed = perSource(({ text }) => parseCave(text));

const caveLanguage: Language = {
  check: (source) => parsed(source).problems,

  hover(source, offset) {
    const description = describeAt(parsed(source).layout, offset);
    if (!description) return null;
    const { span, name, about, place } = description;
    return { span, markdown: `**${name}**${place ? ` · row ${place.row}, column ${place.column}` : ''}\n\n${about}` };
  },

  lenses: (source) =>
    parsed(source).cave
      ? [{ span: START_OF_TEXT, title: '▶ Play this cave', command: PLAY_CAVE, arguments: [source.uri] }]
      : [],

  completions: missingSettings,
};

/** Offered only at the start of a line, where no tile is being typed. */
function missingSettings(source: Source, offset: number): Completion[] {
  const { text } = source;
  let start = offset;
  while (start > 0 && /[a-z-]/.test(text[start - 1])) start--;
  if (start > 0 && !isLineBreak(text[start - 1])) return [];
  if (offset < text.length && !isLineBreak(text[offset])) return [];
  const { settingLines } = parsed(source).layout;
  const isSet = (name: string): boolean =>
    settingLines.some((line) => line.name === name && line.nameSpan.start !== start);
  return SETTING_NAMES.filter((name) => !isSet(name)).map((name) => ({
    label: name,
    kind: CompletionItemKind.Property,
    span: { start, end: offset },
    text: `${name}: ${DEFAULT_SETTINGS[name]}`,
    snippet: `${name}: \${1:${DEFAULT_SETTINGS[name]}}`,
    documentation: SETTING_MEANINGS[name],
  }));
}

export const createService = (): GameService => ({ languages: { [CAVE_LANGUAGE]: caveLanguage } });
