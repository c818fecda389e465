import type { JSX } from 'preact';
import { renderToString } from 'preact-render-to-string';
import { t } from '../../../engine/common/translation';
import { printable } from '../../../engine/common/words';
import {
  parseProgram,
  printProgram,
  type Solution,
  variantOfMap,
  variantOfProgramText,
  whyUnsolvable,
} from '../../../engine/kodable';
import { htmlPage, PAPER_STYLE } from '../../common/html-page';
import { Drawing } from '../../common/svg-file';
import { describeSheet, type Sheet, sheetBand, type SheetLesson } from './sheet';
import { HEIGHT, WIDTH } from './text';

export const PACK_KIND = 'worksheets';

export interface Pack {
  readonly title: string;
  readonly lessons: readonly SheetLesson[];
  /** With none, there is one sheet for each lesson, with a line for a name. */
  readonly pupils: readonly NonNullable<Sheet['pupil']>[];
  readonly isKey: boolean;
}

/** Room for the strokes at a sheet's edge. */
const EDGE = 3;

// No paper size is named, so the printer's own is used.
const STYLE = `${PAPER_STYLE}
@page { margin: 12mm; }
.sheet { break-inside: avoid; }
.sheet + .sheet { break-before: page; }
.sheet svg { display: block; max-inline-size: 100%; block-size: auto; margin-inline: auto; direction: ltr; }
@media print { header { display: none; } }
@media screen {
  body { background: #e8eaee; padding: 16px; }
  header, .sheet { max-inline-size: 794px; margin: 0 auto 20px; }
  h1, p { margin-block: 4px; overflow-wrap: anywhere; }
  .sheet { padding: min(49px, 5%); background: #fff; box-shadow: 0 1px 4px #0005; }
  .sheet { content-visibility: auto; contain-intrinsic-size: auto ${HEIGHT}px; }
}
`;

function inVariant(lesson: SheetLesson, variant: number): SheetLesson {
  const map = variantOfMap(lesson.map, variant);
  let answer: Solution = lesson.answer;
  if (answer.kind === 'solved')
    answer = { ...answer, program: parseProgram(variantOfProgramText(printProgram(answer.program), variant)) };
  // The reason names a place, which has moved.
  if (answer.kind === 'unsolvable') answer = { ...answer, reason: whyUnsolvable(map) ?? answer.reason };
  return { ...lesson, map, answer, starter: variantOfProgramText(lesson.starter, variant) };
}

function Page({ sheet }: { sheet: Sheet }): JSX.Element {
  const size = { width: WIDTH + 2 * EDGE, height: HEIGHT + EDGE };
  const title = sheet.pupil ? `${sheet.pupil.name}: ${sheet.title}` : sheet.title;
  // Each sheet's tree is let go as soon as it is text, since a class has hundreds.
  const svg = renderToString(
    <Drawing title={title} description={describeSheet(sheet)} {...size}>
      <g transform={`translate(${EDGE} 0)`}>{sheetBand(sheet).drawing}</g>
    </Drawing>,
  );
  return <div class="sheet" dangerouslySetInnerHTML={{ __html: svg }} />;
}

/** A web page that prints one lesson a page, with each pupil's sheets together. */
export function packOf({ title: course, lessons, pupils, isKey }: Pack): string {
  const sheets = (pupils.length > 0 ? pupils : [null]).flatMap((pupil) =>
    lessons.map((lesson, index): Sheet => {
      const place = { course, number: index + 1, count: lessons.length };
      const footer = lessons.length > 1 ? t('{course} · lesson {number} of {count}', place) : '';
      return { ...inVariant(lesson, pupil?.variant ?? 1), isKey, pupil, footer };
    }),
  );
  const title = isKey ? t('{course}: answers', { course }) : t('{course}: worksheets', { course });
  return htmlPage(
    { kind: PACK_KIND, title, style: STYLE },
    <>
      <header>
        <h1>{printable(title)}</h1>
        <p>
          {t('Print {pages, plural, one {this page} other {these # pages}} from your browser, on A4 or Letter.', {
            pages: sheets.length,
          })}
        </p>
      </header>
      <main>
        {sheets.map((sheet) => (
          <Page sheet={sheet} />
        ))}
      </main>
    </>,
  );
}
