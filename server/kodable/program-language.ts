import { CodeActionKind } from 'vscode-languageserver';
import { runProblems } from '../../engine/kodable/run/problems';
import { kodableCommands } from '../../protocol/kodable/commands';
import type { ServerHost } from '../common/game';
import type { Action, Language, LinkedProblem } from '../common/language';
import { type Level, levelOf, placeOfTile } from './level';

export function programLanguage(host: ServerHost): Language {
  return {
    check: async (source) => problemsOf(await levelOf(host.workspace, source)),

    async actions(source, _span, problems): Promise<Action[]> {
      const { mapFile } = await levelOf(host.workspace, source);
      if (!mapFile || host.settings().hideAnswers) return [];
      const title = 'Insert shortest program';
      const command = { title, command: kodableCommands.insertShortest.name, arguments: [{ uri: source.uri }] };
      return [{ title, kind: problems.length > 0 ? CodeActionKind.QuickFix : CodeActionKind.RefactorRewrite, command }];
    },
  };
}

function problemsOf({ source, program, mapFile, mapProblem, trace }: Level): LinkedProblem[] {
  if (mapProblem) return [mapProblem, ...program.problems];
  // An empty program is a fresh start, not a mistake.
  if (!mapFile || !trace || program.instructions.length === 0) return [...program.problems];
  const fromRun = runProblems(source.text, program, mapFile.map, trace).map(({ about, ...problem }) => ({
    ...problem,
    related: about && [{ ...placeOfTile(mapFile, about.tile), message: about.tileLabel }],
  }));
  return [...program.problems, ...fromRun];
}
