import { generateMap } from '../../../engine/kodable/generator/generate';
import { printMap } from '../../../engine/kodable/map/print';
import { printProgram } from '../../../engine/kodable/program/print';
import { generateJob } from '../../../protocol/kodable/generate';
import { implement } from '../../jobs/job';

export const generating = implement(generateJob, (request) => {
  const result = generateMap(request);
  if ('failure' in result) return result;
  const { map, program, boxes } = result;
  return { title: map.title ?? 'New map', map: printMap(map), program: printProgram(program), boxes };
});
