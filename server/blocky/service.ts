import { CompletionItemKind } from 'vscode-languageserver';
import { BLOCKY_LANGUAGE, PLAY_COMMAND } from '../../app/blocky/language';
import { perSource } from '../../app/common/source';
import { completionsAt, currentPosition, describeStatus, hoverAt, isFinished, parseGame } from '../../engine/blocky';
import { START_OF_TEXT } from '../../engine/common/text';
import type { GameService } from '../common/game';
import type { Language } from '../common/language';

const parsed = perSource(({ text }) => parseGame(text));

const language: Language = {
  check: (source) => parsed(source).problems,
  completions: ({ text }, offset) =>
    completionsAt(text, offset).map((it) => ({ ...it, kind: CompletionItemKind[it.kind] })),
  hover: (source, offset) => hoverAt(parsed(source), offset),

  lenses(source) {
    const { game, isValid } = parsed(source);
    const position = game && isValid ? currentPosition(game) : null;
    const title = position && isFinished(position) ? 'Show the board' : 'Play';
    const play = { span: START_OF_TEXT, title, command: PLAY_COMMAND, arguments: [source.uri] };
    return position ? [play, { span: START_OF_TEXT, title: describeStatus(position) }] : [play];
  },
};

export const createService = (): GameService => ({ languages: { [BLOCKY_LANGUAGE]: language } });
