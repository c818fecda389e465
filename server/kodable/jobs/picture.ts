import { pictureOf, worksheetOf } from '../../../art/kodable/picture';
import { withSuffix } from '../../../engine/kodable/pairing';
import { parseProgram } from '../../../engine/kodable/program/parse';
import { run } from '../../../engine/kodable/run/run';
import { pictureJob } from '../../../protocol/kodable/picture';
import { implement } from '../../jobs/job';
import { validMap } from './valid-map';

export const drawing = implement(pictureJob, ({ name, mapText, programText, isWorksheet }) => {
  const map = validMap(mapText);
  const title = map.title ?? withSuffix(name, '');
  if (isWorksheet) return worksheetOf(title, map);
  return pictureOf(title, map, programText === null ? null : run(map, parseProgram(programText)));
});
