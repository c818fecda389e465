import { CodeActionKind } from 'vscode-languageserver';
import type { Source } from '../../app/common/source';
import { mapOf, validMapOf } from '../../app/kodable/level';
import { editsBetween } from '../../engine/common/text';
import { t } from '../../engine/common/translation';
import type { GameMap, Solution } from '../../engine/kodable';
import {
  convertMap,
  explainUnsolvable,
  formatMap,
  hoverTile,
  limitProblems,
  parText,
  starsText,
  unsolvableProblem,
} from '../../engine/kodable';
import type { ServerHost } from '../common/game';
import type { Language } from '../common/language';
import { previewLink, topLenses } from './lenses';
import type { ParWatch } from './par-watch';

/** Source maps and linker maps share our suffix, and are none of our business. */
const isForeign = (source: Source): boolean => mapOf(source).problems.at(0)?.code === 'foreign-map';

export function mapLanguage(host: ServerHost, pars: ParWatch): Language {
  return {
    check(source) {
      const { map, layout, problems } = mapOf(source);
      const solution = pars.of(source, validMapOf(source));
      if (!map) return isForeign(source) ? [] : problems;
      if (solution?.kind === 'unsolvable') return [...problems, unsolvableProblem(map, layout, solution.reason)];
      return solution?.kind === 'solved' ? [...problems, ...limitProblems(map, layout, solution)] : problems;
    },

    hover: (source, offset) => hoverTile(mapOf(source).layout, offset),

    actions(source, _span, _problems, isAsked) {
      const { map, layout } = mapOf(source);
      // A light bulb that never went out would sit on the picture.
      if (!map || !isAsked) return [];
      const other = layout.notation === 'digits' ? 'symbols' : 'digits';
      const edits = convertMap(source.text, layout, other);
      const title = other === 'digits' ? t('Convert the map to digits') : t('Convert the map to symbols');
      return [{ title, kind: CodeActionKind.RefactorRewrite, edits }];
    },

    lenses(source) {
      const mapFile = validMapOf(source);
      if (isForeign(source)) return [];
      // A lens that came and went would make the map jump as it is drawn.
      const summary = mapFile
        ? summaryOf(mapFile.map, pars.of(source, mapFile))
        : t('Fix what is marked to see the par');
      return topLenses(source, summary, [previewLink()]);
    },

    format(source) {
      const { map, layout } = mapOf(source);
      return map ? editsBetween(source.text, formatMap(source.text, layout)) : [];
    },

    close: (source) => pars.stop(source),
  };
}

function summaryOf(map: GameMap, solution: Solution | undefined): string {
  if (solution?.kind === 'unsolvable') return explainUnsolvable(map, solution.reason);
  const par = !solution ? t('finding par…') : solution.kind === 'solved' ? parText(solution) : t('par unknown');
  return `${map.width} × ${map.height} · ${starsText(map.bonuses.length)} · ${par}`;
}
