import { SymbolKind } from 'vscode-languageserver';
import { perSource, type Source } from '../../app/common/source';
import { type LevelAction, levelCommand, SOKOBAN_LANGUAGE } from '../../app/sokoban/language';
import { counted } from '../../engine/common/words';
import { type LevelEntry, parseCollection } from '../../engine/sokoban';
import type { GameService, ServerHost } from '../common/game';
import type { Language, Lens, OutlineEntry } from '../common/language';

/** Editors ask for all lenses, symbols and folds after each change, so a vast file would stall them. */
const MOST_LISTED = 5000;

const LENS_TITLES: Record<LevelAction, string> = { play: 'Play', solve: 'Solve', watch: 'Watch its solution' };

const collectionOf = perSource(({ text }) => parseCollection(text));

const listedLevels = (source: Source): LevelEntry[] => collectionOf(source).levels.slice(0, MOST_LISTED);

export function createService(host: ServerHost): GameService {
  const language: Language = {
    check: (source) => collectionOf(source).problems,
    outline: (source) => listedLevels(source).map(outlineEntryOf),
    folds: (source) => listedLevels(source).map(({ span }) => span),
    lenses: (source) => listedLevels(source).flatMap((entry) => lensesOf(source, entry, host.settings().hideAnswers)),
  };
  return { languages: { [SOKOBAN_LANGUAGE]: language } };
}

function outlineEntryOf({ title, level, width, height, boxes, span }: LevelEntry): OutlineEntry {
  const detail = level ? `${width} × ${height}, ${counted(boxes, 'box', 'boxes')}` : 'has an error';
  return { name: title, detail, kind: SymbolKind.Struct, span };
}

function lensesOf({ uri }: Source, { number, level, solution, boardSpan }: LevelEntry, hideAnswers: boolean): Lens[] {
  const span = { start: boardSpan.start, end: boardSpan.start };
  // A lens stays in any case, so that the board does not jump while it is being typed.
  if (!level) return [{ span, title: 'Fix this level to play it' }];
  const answers: LevelAction[] = solution === null ? ['solve'] : ['solve', 'watch'];
  return ['play' as const, ...(hideAnswers ? [] : answers)].map((action) => ({
    span,
    title: LENS_TITLES[action],
    command: levelCommand(action),
    arguments: [uri, number],
  }));
}
