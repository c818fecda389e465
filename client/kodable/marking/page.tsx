import type { VNode } from 'preact';
import { fileNameOf } from '../../../app/common/uri';
import type { MarkingRequest } from '../../../app/kodable/marking/mark-folder';
import type { MapChoice } from '../../../app/kodable/marking/submissions';
import { htmlPage } from '../../../art/common/html-page';
import { ClassTable, Notes, Sign, Tag } from '../../../art/kodable/marks/class-table';
import { Headlines, MistakesByLesson } from '../../../art/kodable/marks/common-mistakes';
import { pathInOrder, t } from '../../../engine/common/translation';
import { printable } from '../../../engine/common/words';
import type { Mark, Marking } from '../../../engine/kodable';
import {
  classGridOf,
  mistakesByLesson,
  notesOf,
  parLabel,
  parsMissing,
  resultLabel,
  standingOf,
  starsLabel,
  summaryOf,
  wordsFor,
} from '../../../engine/kodable';
import { STYLE } from './style';

/** The page of marks runs no script, so its links are these commands. */
export const PageCommand = {
  open: 'kodable.marks.open',
  replay: 'kodable.marks.replay',
  saveCsv: 'kodable.marks.saveCsv',
  saveGradebook: 'kodable.marks.saveGradebook',
  saveReport: 'kodable.marks.saveReport',
  saveFeedback: 'kodable.marks.saveFeedback',
  markAgain: 'kodable.marks.markAgain',
} as const;

const commandLink = (command: string, ...args: (string | number)[]): string =>
  `command:${command}?${encodeURIComponent(JSON.stringify(args))}`;

/** The class report, with links to each run, and a list of every program. */
export function marksPage({ folder, maps, roster }: MarkingRequest, marking: Marking): string {
  const { marks, pupils, rules, isComplete } = marking;
  const [grid, lessons] = [classGridOf(marking), mistakesByLesson(marking)];
  const links = new Map(marks.map((mark, index) => [mark, commandLink(PageCommand.replay, index)]));
  const linkOf = (mark: Mark): string | undefined => links.get(mark);
  const title = t('Marks for {name}', { name: fileNameOf(folder) });
  return htmlPage(
    { kind: 'marks', title, style: STYLE },
    <main>
      <h1>{title}</h1>
      <p class="quiet">
        <strong>{summaryOf(marks)}</strong> {describeMaps(maps)} {!isComplete && parsMissing()}
      </p>
      <nav>
        {roster && (
          <a class="button" href={commandLink(PageCommand.saveGradebook)}>
            {t('Save the gradebook')}
          </a>
        )}
        <a class="button" href={commandLink(PageCommand.saveReport)}>
          {t('Save the class report')}
        </a>
        <a class="button" href={commandLink(PageCommand.saveFeedback)}>
          {t('Save feedback for each pupil')}
        </a>
        <a class="button secondary" href={commandLink(PageCommand.markAgain)}>
          {t('Mark again')}
        </a>
      </nav>
      <Headlines lessons={lessons} />
      {grid && <Heading title={t('Pupils by lessons')} table="grid" />}
      {grid && <ClassTable grid={grid} rules={rules} linkOf={linkOf} />}
      {grid && <p class="quiet">{t("Click a mark, or a name under a mistake, to replay that pupil's run.")}</p>}
      <Notes notes={notesOf(marking, grid)} />
      <MistakesByLesson lessons={lessons} pupils={pupils} linkOf={linkOf} />
      <Heading title={t('Every program')} table="list" />
      <List marks={marks} />
    </main>,
  );
}

function describeMaps(maps: MapChoice): string {
  if (maps.kind === 'own') return t('Each ran on its own map.');
  return maps.kind === 'one'
    ? t('All ran on {map}.', { map: fileNameOf(maps.file) })
    : t('Each ran on the map of its name in "{folder}".', { folder: fileNameOf(maps.folder) });
}

const Heading = ({ title, table }: { title: string; table: 'list' | 'grid' }): VNode => (
  <header>
    <h2>{title}</h2>
    <a
      class="button secondary"
      href={commandLink(PageCommand.saveCsv, table)}
      aria-label={t('Save as CSV: {table}', { table: title })}
    >
      {t('Save as CSV')}
    </a>
  </header>
);

const List = ({ marks }: Pick<Marking, 'marks'>): VNode => (
  <table class="list">
    <thead>
      <tr>
        <th scope="col">{t('File')}</th>
        <th scope="col">{t('Result')}</th>
        {[t('Stars'), t('Boxes'), t('Par'), t('Points')].map((heading) => (
          <th scope="col" class="number">
            {heading}
          </th>
        ))}
        <th scope="col">{t('What went wrong')}</th>
      </tr>
    </thead>
    <tbody>
      {marks.map((mark, index) => (
        <tr>
          <th scope="row">
            <a href={commandLink(PageCommand.open, index)} dir="ltr">
              {printable(pathInOrder(mark.file))}
            </a>
            {mark.isLate && <Tag>{t('late')}</Tag>}
          </th>
          <td>
            <a href={commandLink(PageCommand.replay, index)} title={t('Replay this run')}>
              <Sign of={standingOf(mark)} /> {resultLabel(mark)}
            </a>
          </td>
          {[starsLabel(mark), mark.boxes, parLabel(mark), mark.points].map((value) => (
            <td class="number">{value}</td>
          ))}
          <td class="message quiet">
            {mark.mistake && <strong>{wordsFor(mark.mistake.code).name}</strong>} {mark.message}
          </td>
        </tr>
      ))}
    </tbody>
  </table>
);
