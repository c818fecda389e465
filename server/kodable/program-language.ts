import { CodeActionKind, SymbolKind } from 'vscode-languageserver';
import type { Settings } from '../../app/common/settings';
import type { Source } from '../../app/common/source';
import { settingsAmong } from '../../app/kodable/lessons/rules';
import { attemptOf, levelOf, mapFor, programOf } from '../../app/kodable/level';
import { missingMapOffers } from '../../app/kodable/missing-map';
import type { Predictions } from '../../app/kodable/predictions';
import { answersFor, type Offer, problemsOf, type Standing, standingOf, summaryOf } from '../../app/kodable/standing';
import { editsBetween, type Span, touches } from '../../engine/common/text';
import {
  formatProgram,
  hoverProgram,
  isSafeProgramFix,
  type ParsedProgram,
  printInstructions,
  refactorings,
} from '../../engine/kodable';
import type { ServerHost } from '../common/game';
import type { Action, Language } from '../common/language';
import { completionsAt } from './completions';
import { hintLink, previewLink, topLenses } from './lenses';
import { kodableCommands } from './messages';
import type { ParWatch } from './par-watch';

export function programLanguage(host: ServerHost, pars: ParWatch, predictions: Predictions): Language {
  async function standingNow(source: Source): Promise<Standing & { settings: Settings }> {
    const level = await levelOf(host.workspace, source);
    const uris = [source.uri, level.mapFile?.source.uri];
    const settings = await settingsAmong(host.workspace, host.settings(), uris, source);
    const isCurrent = (): boolean => host.workspace.get(source.uri)?.source === source;
    const isHeldBack = settings.predictFirst && !(isCurrent() && predictions.isReleased(source.uri, attemptOf(level)));
    return { ...standingOf(level, pars.of(source, level.mapFile), isHeldBack), settings };
  }

  return {
    check: async (source) => problemsOf(await standingNow(source)),

    allows: ({ text }, fix) => isSafeProgramFix(text, fix),

    completions: (source, offset) => completionsAt(host.workspace, source, offset),

    async hover(source, offset) {
      const { program, mapFile, trace } = await standingNow(source);
      return hoverProgram(source.text, program, offset, mapFile && trace && { map: mapFile.map, trace });
    },

    async actions(source, span, problems) {
      const standing = await standingNow(source);
      const missingMap = problems.find(({ code }) => code === 'missing-map');
      const kindOfAnswers = problems.length > 0 ? CodeActionKind.QuickFix : CodeActionKind.RefactorRewrite;
      const fixes = missingMap ? await missingMapOffers(host.workspace, source) : [];
      const answers = standing.settings.hideAnswers ? [] : answersFor(standing);
      return [
        ...fixes
          .filter(({ command }) => command !== 'createMap' || host.editor.canCreate)
          .map((fix) => ({ ...actionOf(source, fix, CodeActionKind.QuickFix), problem: missingMap })),
        ...refactorings(source.text, standing.program, span).map((it) => ({ ...it, kind: `refactor.${it.kind}` })),
        ...answers.map((answer) => actionOf(source, answer, kindOfAnswers)),
      ];
    },

    async lenses(source) {
      const standing = await standingNow(source);
      const needsNoHint =
        standing.settings.hints === 'none' ||
        !standing.mapFile ||
        standing.trace?.outcome === 'won' ||
        standing.solution?.kind === 'unsolvable';
      return topLenses(source, summaryOf(standing), [previewLink(), ...(needsNoHint ? [] : [hintLink()])]);
    },

    definition(source, offset) {
      const program = programOf(source);
      return isOnFunction(program, offset) ? program.definitionSpan : null;
    },

    references(source, offset, withDefinition) {
      const program = programOf(source);
      if (!isOnFunction(program, offset)) return [];
      return [...callsOf(program), ...(withDefinition && program.definitionSpan ? [program.definitionSpan] : [])];
    },

    async links(source) {
      const { load } = programOf(source);
      const { uri } = await mapFor(host.workspace, source);
      return load && uri ? [{ span: load.pathSpan, uri }] : [];
    },

    format(source) {
      const program = programOf(source);
      return program.isValid ? editsBetween(source.text, formatProgram(source.text, program)) : [];
    },

    outline(source) {
      const { definition, definitionSpan: span } = programOf(source);
      return span
        ? [{ name: 'Function', detail: printInstructions(definition ?? []), kind: SymbolKind.Function, span }]
        : [];
    },

    close(source) {
      pars.stop(source);
      predictions.forget(source.uri);
    },
  };
}

const actionOf = ({ uri }: Source, { command, ...offer }: Offer, kind: string): Action => ({
  ...offer,
  kind,
  command: command && { title: offer.title, command: kodableCommands[command].name, arguments: [{ uri }] },
});

const callsOf = ({ instructions }: ParsedProgram): Span[] =>
  instructions.filter(({ kind }) => kind === 'call').map(({ span }) => span);

const isOnFunction = (program: ParsedProgram, offset: number): boolean =>
  [...callsOf(program), program.definitionSpan].some((span) => span && touches(span, offset));
