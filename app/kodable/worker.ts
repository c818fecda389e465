import { pictureOf } from '../../art/kodable/picture';
import { packOf } from '../../art/kodable/worksheet/pack';
import { worksheetOf } from '../../art/kodable/worksheet/sheet';
import { t, tLesson } from '../../engine/common/translation';
import {
  generateMap,
  hintText,
  judge,
  modelAnswer,
  nextStep,
  parseProgram,
  printMap,
  printProgram,
  run,
  runAll,
  solve,
  withSuffix,
} from '../../engine/kodable';
import { implement, type Job } from '../common/jobs';
import {
  finishJob,
  firstHintsJob,
  generateJob,
  judgeJob,
  markJob,
  modelAnswerJob,
  packJob,
  pictureJob,
  showAsJob,
  worksheetJob,
} from './jobs';
import { playingJobs, validMap } from './playing-jobs';
import { codeIn } from './shown-code';

export const jobs: readonly Job[] = [
  ...playingJobs,
  implement(finishJob, ({ mapText, programText, seconds }, { budget }) =>
    nextStep(validMap(mapText), parseProgram(programText), { budget: budget(seconds), sparesDefinition: true }),
  ),
  implement(firstHintsJob, ({ mapText, programs, seconds }, { budget }) => {
    const map = validMap(mapText);
    return programs.map((text) => hintText(map, text, { budget: budget(seconds) }).place?.message ?? null);
  }),
  implement(generateJob, (request) => {
    const result = generateMap(request);
    if ('failure' in result) return result;
    const { map, program, boxes } = result;
    return { title: map.title ?? t('New map'), map: printMap(map), program: printProgram(program), boxes };
  }),
  implement(markJob, ({ mapText, submissions, variants }) => runAll(mapText, submissions, variants)),
  implement(judgeJob, ({ mapText, seconds, attempt }, { budget }) => {
    const map = validMap(mapText);
    return judge(map, solve(map, { budget: budget(seconds) }), attempt);
  }),
  implement(pictureJob, ({ name, map, programText }) => {
    const title = tLesson(map.title ?? withSuffix(name, ''));
    return pictureOf(title, map, programText === null ? null : run(map, parseProgram(programText)));
  }),
  implement(modelAnswerJob, ({ map, starter, seconds }, { budget }) =>
    modelAnswer(map, starter, (share) => budget(seconds * share)),
  ),
  implement(showAsJob, ({ language, text }) => codeIn(language, text)),

  implement(worksheetJob, worksheetOf),
  implement(packJob, packOf),
];
