import type { JSX } from 'preact';
import { t } from '../../../engine/common/translation';
import { printable } from '../../../engine/common/words';
import type { CellKind, ClassGrid, Mark, Marking } from '../../../engine/kodable';
import {
  countAtPar,
  countPoints,
  countWon,
  mostPoints,
  cellKindOf,
  legendOf,
  resultLabel,
  roundedPoints,
  SIGNS,
  wordsFor,
  winsHeading,
} from '../../../engine/kodable';
import { titlesOf } from './work';

/** Where a click on a mark leads, on a page that has such links. */
export type LinkOf = (mark: Mark) => string | undefined;

/** With more, the lessons' names stand on end. */
const MOST_LEVEL_NAMES = 6;

export const Sign = ({ of }: { of: CellKind }): JSX.Element => (
  <span class={`sign ${of}`} aria-hidden="true">
    {SIGNS[of].sign}
  </span>
);

export const Tag = ({ children }: { children: string }): JSX.Element => <bdi class="tag">{children}</bdi>;

function Cell({ mark, kind, linkOf }: { mark: Mark | null; kind: CellKind; linkOf?: LinkOf }): JSX.Element {
  const lines = mark
    ? [
        printable(mark.file),
        resultLabel(mark),
        mark.isLate && t('late'),
        mark.mistake && wordsFor(mark.mistake.code).name,
      ]
    : [SIGNS[kind].meaning()];
  const label = lines.filter(Boolean).join('\n');
  const sign = <Sign of={kind} />;
  const href = mark ? linkOf?.(mark) : undefined;
  return (
    <td class={mark?.isLate ? 'late' : undefined}>
      {href ? (
        <a href={href} title={label}>
          {sign}
        </a>
      ) : (
        <span role="img" title={label}>
          {sign}
        </span>
      )}
    </td>
  );
}

/** Pupils by lessons. */
export function ClassTable(props: { grid: ClassGrid; rules: Marking['rules']; linkOf?: LinkOf }): JSX.Element {
  const { grid, rules, linkOf } = props;
  const { lessons, rows } = grid;
  const outOf = t('Points of {most}', { most: roundedPoints(lessons.length * mostPoints(rules)) });
  const isLate = (cells: readonly (Mark | null)[]): boolean => cells.some((mark) => mark?.isLate);
  return (
    <>
      <div class="scroller" tabIndex={0} role="group" aria-label={t('Pupils by lessons')}>
        <table
          class={lessons.length > MOST_LEVEL_NAMES ? 'grid crowded' : 'grid'}
          style={`--lessons: ${lessons.length}`}
        >
          <thead>
            <tr>
              <th scope="col">{t('Pupil')}</th>
              {titlesOf(grid).map((title, column) => (
                <th scope="col" class="lesson" title={printable(lessons[column])}>
                  <span dir="auto">{title}</span>
                </th>
              ))}
              {[winsHeading(), t('At par'), outOf].map((heading) => (
                <th scope="col" class="number">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ pupil, cells }) => (
              <tr>
                <th scope="row">
                  <bdi>{printable(pupil.label)}</bdi>
                  {pupil.isAbsent && <Tag>{t('absent')}</Tag>}
                  {isLate(cells) && <Tag>{t('late')}</Tag>}
                </th>
                {cells.map((mark) => (
                  <Cell mark={mark} kind={cellKindOf(mark, pupil)} linkOf={linkOf} />
                ))}
                {[countWon, countAtPar, countPoints].map((count) => (
                  <td class="number">{count(cells)}</td>
                ))}
              </tr>
            ))}
          </tbody>
          <tfoot>
            <tr>
              <th scope="row">{t('Won by')}</th>
              {lessons.map((_, column) => (
                <td>{countWon(rows.map(({ cells }) => cells[column]))}</td>
              ))}
            </tr>
          </tfoot>
        </table>
      </div>
      <p class="legend quiet">
        {legendOf(grid).map((kind) => (
          <span>
            <Sign of={kind} /> {SIGNS[kind].meaning()}
          </span>
        ))}
        {rows.some(({ cells }) => isLate(cells)) && (
          <span class="late">
            <span class="sign" /> {t('late')}
          </span>
        )}
      </p>
    </>
  );
}

export const Notes = ({ notes }: { notes: readonly string[] }): JSX.Element | null =>
  notes.length === 0 ? null : (
    <section class="notes">
      <h2>{t('Notes')}</h2>
      <ul>
        {notes.map((note) => (
          <li>{printable(note)}</li>
        ))}
      </ul>
    </section>
  );
