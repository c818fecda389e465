import { t } from '../../../engine/common/translation';
import { printable } from '../../../engine/common/words';
import { classGridOf, type Marking, mistakesByLesson, notesOf, summaryOf } from '../../../engine/kodable';
import { htmlPage } from '../../common/html-page';
import { ClassTable, Notes } from './class-table';
import { Headlines, MistakesByLesson } from './common-mistakes';
import { PRINTED_MARKS_STYLE } from './style';

export const REPORT = 'report';

/** The class at a glance, for the teacher. `name` is that of what was marked. */
export function reportPage(name: string, marking: Marking): string {
  const title = t('Class report: {name}', { name: printable(name) });
  const [grid, lessons] = [classGridOf(marking), mistakesByLesson(marking)];
  return htmlPage(
    { kind: REPORT, title, style: PRINTED_MARKS_STYLE },
    <main>
      <h1>{title}</h1>
      <p>{summaryOf(marking.marks)}</p>
      <Headlines lessons={lessons} />
      {grid && <h2>{t('Pupils by lessons')}</h2>}
      {grid && <ClassTable grid={grid} rules={marking.rules} />}
      <Notes notes={notesOf(marking, grid)} />
      <MistakesByLesson lessons={lessons} pupils={marking.pupils} />
    </main>,
  );
}
