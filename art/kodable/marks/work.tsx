import type { JSX } from 'preact';
import { renderToString } from 'preact-render-to-string';
import { onceEach } from '../../../engine/common/once-each';
import { RecentByText } from '../../../engine/common/recent';
import { t, tLesson } from '../../../engine/common/translation';
import { printable, printableLines } from '../../../engine/common/words';
import type { GameMap, Instruction, Mark, Marking, Mistake, Origin, Program } from '../../../engine/kodable';
import {
  CALL,
  codeOf,
  parseMap,
  printProgram,
  programOf,
  run,
  titleFromName,
  withSuffix,
} from '../../../engine/kodable';
import { Face } from '../face';
import { RunPicture } from './run-picture';

const MOST_BOXES_SHOWN = 80;
const MOST_TEXT_SHOWN = 600;
const MOST_KEPT_A_MAP = 100;

/** Room for every variant of a long course. */
const maps = new RecentByText<GameMap | null>(16_000_000);

function mapOf({ mapText }: Mark): GameMap | null {
  if (mapText === null) return null;
  if (maps.get(mapText) === undefined) maps.set(mapText, parseMap(mapText).map);
  return maps.get(mapText) ?? null;
}

/** As the pupil saw it. */
const shownTitle = (stated: string | null | undefined, path: string): string =>
  printable(tLesson(stated ?? titleFromName(path.slice(path.lastIndexOf('/') + 1))));

export const titleOf = (mark: Mark): string => shownTitle(mapOf(mark)?.title, mark.lesson ?? withSuffix(mark.file, ''));

export const titlesOf = ({ lessons, titles }: Pick<Marking, 'lessons' | 'titles'>): string[] =>
  lessons.map((lesson, index) => shownTitle(titles[index], lesson));

/** Most of a class write the same few programs. */
const drawnOn = onceEach<GameMap, Map<string, string>>(() => new Map());

/** A pupil's run on the map that it was marked on, and their program. Both point at `mistake`, if it is given. */
export function Work({ mark, mistake }: { mark: Mark; mistake: Mistake | null }): JSX.Element {
  const [map, program] = [mapOf(mark), programOf(mark)];
  const label = mark.message ?? t('The ball reaches the flag with every star.');
  if (!map || !program?.isValid) {
    return (
      <div class="work" dir="ltr">
        {map && <RunPicture map={map} trace={null} ringed={null} label={label} />}
        {mark.programText && <pre>{printableLines(shownCode(mark.programText))}</pre>}
      </div>
    );
  }
  const [drawn, key] = [drawnOn(map), `${printProgram(program)} ${mistake?.code} ${label}`];
  const markup =
    drawn.get(key) ??
    renderToString(
      <>
        <RunPicture map={map} trace={run(map, program)} ringed={mistake?.tile ?? null} label={label} />
        <Boxes program={program} mistake={mistake} />
      </>,
    );
  if (drawn.size < MOST_KEPT_A_MAP) drawn.set(key, markup);
  return <div class="work" dir="ltr" dangerouslySetInnerHTML={{ __html: markup }} />;
}

/** Without the lesson's text above it, unless the fault is there. */
function shownCode(text: string): string {
  const code = (codeOf(text) || text).replace(/\r\n?/g, '\n').trim();
  return code.length > MOST_TEXT_SHOWN ? `${code.slice(0, MOST_TEXT_SHOWN)} …` : code;
}

function Boxes({ program, mistake }: { program: Program; mistake: Mistake | null }): JSX.Element | null {
  const { instructions, definition } = program;
  const shown = instructions.slice(0, MOST_BOXES_SHOWN);
  if (shown.length === 0) return null;
  const isGap = mistake?.code === 'missing-move' || mistake?.code === 'last-move-missing';
  const faulty = isGap ? null : mistake?.box;
  const isAt = (index: number, within: Origin['within']): boolean =>
    faulty?.instruction === index && faulty.within === within;
  const box = (instruction: Instruction, isFaulty = false): JSX.Element => (
    <span class={isFaulty ? 'box faulty' : 'box'}>
      <Face instruction={instruction} />
    </span>
  );
  const row = shown.map((instruction, index) =>
    instruction.kind === 'loop' ? (
      <span class={isAt(index, 'top') ? 'group faulty' : 'group'}>
        {box(instruction)}
        {instruction.body.map((move, slot) => box(move, isAt(index, 'loop') && faulty?.slot === slot))}×
        {instruction.count}
      </span>
    ) : (
      box(instruction, isAt(index, 'top'))
    ),
  );
  const gap = mistake?.box?.instruction ?? instructions.length;
  if (isGap && gap <= shown.length) row.splice(gap, 0, <span class="box faulty">?</span>);
  return (
    <div class="boxes" role="img" aria-label={printProgram({ instructions: shown, definition })}>
      {row}
      {instructions.length > shown.length && '…'}
      {definition && (
        <span class="group">
          {box(CALL)}={definition.map((move, slot) => box(move, faulty?.within === 'function' && faulty.slot === slot))}
        </span>
      )}
    </div>
  );
}
