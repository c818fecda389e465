import type { VNode } from 'preact';
import { renderToString } from 'preact-render-to-string';
import { fileNameOf } from '../../../app/common/uri';
import type { MarkingRequest } from '../../../app/kodable/marking/mark-folder';
import type { MapChoice } from '../../../app/kodable/marking/submissions';
import type { ClassGrid, Mark, Marking } from '../../../engine/kodable';
import {
  classGridOf,
  countAtPar,
  countWon,
  notesOf,
  NOTHING_HANDED_IN,
  parLabel,
  PARS_MISSING,
  resultLabel,
  STANDING_SIGNS,
  standingOf,
  STANDINGS,
  starsLabel,
  summaryOf,
} from '../../../engine/kodable';
import { STYLE } from './style';

/** The page of marks runs no script, so its links are these commands. */
export const PageCommand = {
  open: 'kodable.marks.open',
  saveCsv: 'kodable.marks.saveCsv',
  markAgain: 'kodable.marks.markAgain',
} as const;

const commandLink = (command: string, ...args: (string | number)[]): string =>
  `command:${command}?${encodeURIComponent(JSON.stringify(args))}`;

/** The whole page. It runs no script, and Preact keeps every name as text. */
export function marksPage({ folder, maps }: MarkingRequest, marking: Marking): string {
  const { marks, isComplete } = marking;
  const grid = classGridOf(marking);
  const links = new Map(marks.map((mark, index) => [mark, commandLink(PageCommand.open, index)]));
  const body = renderToString(
    <main>
      <header>
        <div>
          <h1>Marks for {fileNameOf(folder)}</h1>
          <p>
            <strong>{summaryOf(marks)}</strong> {describeMaps(maps)} {!isComplete && PARS_MISSING}
          </p>
        </div>
        <a class="button secondary" href={commandLink(PageCommand.markAgain)}>
          Mark again
        </a>
      </header>
      {grid && <Heading title="Pupils by lessons" table="grid" />}
      {grid && <Grid grid={grid} links={links} />}
      <Notes notes={notesOf(marking, grid)} />
      <Heading title="Every program" table="list" />
      <List links={links} />
    </main>,
  );
  return `<!DOCTYPE html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline';">
    <style>${STYLE}</style>
  </head>
  <body>${body}</body>
</html>`;
}

function describeMaps(maps: MapChoice): string {
  if (maps.kind === 'own') return 'Each ran on its own map.';
  return maps.kind === 'one'
    ? `All ran on ${fileNameOf(maps.file)}.`
    : `Each ran on the map of its name in "${fileNameOf(maps.folder)}".`;
}

type Links = ReadonlyMap<Mark, string>;

const Heading = ({ title, table }: { title: string; table: 'list' | 'grid' }): VNode => (
  <header>
    <h2>{title}</h2>
    <a class="button" href={commandLink(PageCommand.saveCsv, table)} aria-label={`Save as CSV: ${title}`}>
      Save as CSV
    </a>
  </header>
);

const Notes = ({ notes }: { notes: readonly string[] }): VNode | null =>
  notes.length === 0 ? null : (
    <section class="notes">
      <h2>Notes</h2>
      <ul>
        {notes.map((note) => (
          <li>{note}</li>
        ))}
      </ul>
    </section>
  );

const Sign = ({ of }: { of: keyof typeof STANDING_SIGNS | null }): VNode => (
  <span class={`sign ${of ?? 'none'}`} aria-hidden="true">
    {(of ? STANDING_SIGNS[of] : NOTHING_HANDED_IN).sign}
  </span>
);

function Grid({ grid: { lessons, rows }, links }: { grid: ClassGrid; links: Links }): VNode {
  const cell = (mark: Mark | null): VNode => {
    const label = mark ? `${mark.file}: ${resultLabel(mark)}. ${mark.message ?? ''}`.trim() : NOTHING_HANDED_IN.meaning;
    return (
      <td>
        <a href={mark ? links.get(mark) : undefined} title={label} aria-label={label}>
          <Sign of={mark && standingOf(mark)} />
        </a>
      </td>
    );
  };
  return (
    <>
      <div class="scroller">
        <table class={lessons.length > 6 ? 'grid crowded' : 'grid'}>
          <thead>
            <tr>
              <th scope="col">Pupil</th>
              {lessons.map((lesson) => (
                <th scope="col" class="lesson" title={lesson}>
                  <span>{lesson}</span>
                </th>
              ))}
              <th scope="col" class="number">
                Won
              </th>
              <th scope="col" class="number">
                At par
              </th>
            </tr>
          </thead>
          <tbody>
            {rows.map(({ pupil, cells }) => (
              <tr>
                <th scope="row">{pupil.name}</th>
                {cells.map(cell)}
                <td class="number">{countWon(cells)}</td>
                <td class="number">{countAtPar(cells)}</td>
              </tr>
            ))}
          </tbody>
          <tfoot>
            <tr>
              <th scope="row">Won by</th>
              {lessons.map((_, column) => (
                <td>{countWon(rows.map(({ cells }) => cells[column]))}</td>
              ))}
            </tr>
          </tfoot>
        </table>
      </div>
      <p class="legend">
        {[...STANDINGS, null].map((standing) => (
          <span>
            <Sign of={standing} /> {(standing ? STANDING_SIGNS[standing] : NOTHING_HANDED_IN).meaning}
          </span>
        ))}
      </p>
    </>
  );
}

const List = ({ links }: { links: Links }): VNode => (
  <table class="list">
    <thead>
      <tr>
        <th scope="col">File</th>
        <th scope="col">Result</th>
        {['Stars', 'Boxes', 'Par'].map((heading) => (
          <th scope="col" class="number">
            {heading}
          </th>
        ))}
        <th scope="col">What went wrong</th>
      </tr>
    </thead>
    <tbody>
      {[...links].map(([mark, link]) => (
        <tr>
          <th scope="row">
            <a href={link}>{mark.file}</a>
          </th>
          <td>
            <Sign of={standingOf(mark)} /> {resultLabel(mark)}
          </td>
          {[starsLabel(mark), mark.boxes, parLabel(mark)].map((value) => (
            <td class="number">{value}</td>
          ))}
          <td class="message">{mark.message}</td>
        </tr>
      ))}
    </tbody>
  </table>
);
