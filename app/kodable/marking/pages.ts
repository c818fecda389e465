import { mayGiveWayTo } from '../../../art/common/html-page';
import { FEEDBACK, feedbackPage, type PupilsWork } from '../../../art/kodable/marks/feedback';
import { REPORT, reportPage } from '../../../art/kodable/marks/report';
import { titleOf, titlesOf } from '../../../art/kodable/marks/work';
import { t } from '../../../engine/common/translation';
import type { Mark, Marking } from '../../../engine/kodable';
import { groupsOf, printProgram, programOf, pupilRowsOf, withSuffix } from '../../../engine/kodable';
import { JobCancelled, type JobRunner } from '../../common/jobs';
import type { SlowWork } from '../../common/progress';
import { looseKeyOf, uriUnder } from '../../common/uri';
import { firstHintsJob } from '../jobs';
import { safeName } from '../player/hand-in';
import type { WorkReader } from './gather';

export interface PageWriter {
  readonly readBytes: WorkReader['readBytes'];
  /** Writes a whole file or nothing, and makes its folder. */
  readonly write: (uri: string, text: string) => Promise<void>;
}

/** A page would replace, or pass for, a file of another kind. */
export class WrongKindOfFile extends Error {
  constructor(
    readonly uri: string,
    message: string,
  ) {
    super(message);
  }
}

/** In characters, of up to four bytes each. A file's name may have 255 bytes. */
const LONGEST_NAME = 56;

/** The report of a large class is far longer than any text that we read. */
const MOST_PAGE_BYTES = 2 ** 30;

/** For each program. One whose hint takes longer goes without. */
const HINT_SECONDS = 1;

async function requireRoomFor(kind: string, uri: string, { readBytes }: Pick<PageWriter, 'readBytes'>): Promise<void> {
  const old = await readBytes(uri, MOST_PAGE_BYTES);
  if (typeof old === 'string' ? old === 'missing' : mayGiveWayTo(kind, old)) return;
  throw new WrongKindOfFile(
    uri,
    t("Something else has this name, and it won't be replaced. Move it, or choose another place."),
  );
}

/** Throws unless a report may be saved there. */
export async function checkReport(uri: string, reader: Pick<PageWriter, 'readBytes'>): Promise<void> {
  if (!/\.html?$/i.test(uri))
    throw new WrongKindOfFile(uri, t('The report is a web page. Give it a name that ends in .html.'));
  await requireRoomFor(REPORT, uri, reader);
}

/** `name` is that of what was marked. */
export async function saveReport(uri: string, name: string, marking: Marking, writer: PageWriter): Promise<void> {
  await checkReport(uri, writer);
  await writer.write(uri, reportPage(name, marking));
}

/** Writes a page for each pupil, and gives how many. If one name is taken by another kind of file, it writes none. */
export async function saveFeedback(
  folder: string,
  marking: Marking,
  host: PageWriter & SlowWork & { readonly jobs: JobRunner },
): Promise<number> {
  const pupils = workByPupil(marking);
  const uris = fileNamesFor(pupils).map((name) => uriUnder(folder, name));
  for (const uri of uris) await requireRoomFor(FEEDBACK, uri, host);
  const hints = await firstHintsFor(marking.rules.hints === 'none' ? [] : pupils.flatMap(({ marks }) => marks), host);
  for (const [done, pupil] of pupils.entries()) {
    if (host.signal.aborted) throw new JobCancelled();
    const progress = { number: done + 1, total: pupils.length };
    host.report(t('Writing page {number, number} of {total, number}.', progress), (1 + done / pupils.length) / 2);
    await host.write(uris[done], feedbackPage(pupil, marking.rules, hints));
  }
  return pupils.length;
}

type NamedWork = PupilsWork & { readonly id: string | null };

/** With no course, a program that is in no pupil's folder gets a page of its own. */
function workByPupil(marking: Marking): NamedWork[] {
  const { lessons, marks, pupils } = marking;
  if (lessons.length === 0) {
    const byKey = new Map<string | null, (typeof pupils)[number]>(pupils.map((pupil) => [pupil.key, pupil]));
    return groupsOf(marks, (mark) => mark.pupil ?? mark).map((own) => ({
      ...(byKey.get(own[0].pupil) ?? { name: withSuffix(own[0].file, ''), id: null }),
      marks: own.filter(({ isAttempted }) => isAttempted),
      untried: own.filter(({ isAttempted }) => !isAttempted).map(titleOf),
    }));
  }
  const titles = titlesOf(marking);
  return pupilRowsOf(marking).map(({ pupil, cells }) => ({
    ...pupil,
    marks: cells.flatMap((mark) => (mark?.isAttempted ? mark : [])),
    untried: titles.filter((_, column) => !cells[column]?.isAttempted),
  }));
}

/** Pupils whose names a file system would take for the same are told apart by their ids, or else by a number. */
function fileNamesFor(pupils: readonly NamedWork[]): string[] {
  const stemOf = (name: string): string =>
    safeName(
      [...name]
        .slice(0, LONGEST_NAME)
        .join('')
        .replace(/\p{Cf}/gu, ''),
    );
  const counts = new Map(
    groupsOf(
      pupils.map(({ name }) => looseKeyOf(stemOf(name))),
      (key) => key,
    ).map((keys) => [keys[0], keys.length]),
  );
  const taken = new Set<string>();
  return pupils.map(({ name, id }) => {
    const isShared = counts.get(looseKeyOf(stemOf(name))) !== 1;
    const stem = isShared && id ? safeName(`${stemOf(name)} ${id.slice(-12)}`) : stemOf(name || FEEDBACK);
    let free = stem;
    for (let copy = 2; taken.has(looseKeyOf(free)); copy++) free = `${stem} (${copy})`;
    taken.add(looseKeyOf(free));
    return `${free}.html`;
  });
}

/** Each distinct program is worked out once for its map. One that can't run has its error for a hint. */
async function firstHintsFor(
  marks: readonly Mark[],
  { jobs, signal, report }: SlowWork & { readonly jobs: JobRunner },
): Promise<Map<Mark, string | null>> {
  const hints = new Map<Mark, string | null>();
  const lost = marks.flatMap((mark) => {
    const program = mark.mistake && programOf(mark);
    return program?.isValid && mark.mapText ? { mark, mapText: mark.mapText, code: printProgram(program) } : [];
  });
  const byMap = groupsOf(lost, ({ mapText }) => mapText);
  for (const [done, onMap] of byMap.entries()) {
    report(t('Finding hints.'), done / byMap.length / 2);
    const alike = groupsOf(onMap, ({ code }) => code);
    const input = { mapText: onMap[0].mapText, programs: alike.map(([{ code }]) => code), seconds: HINT_SECONDS };
    const found = await jobs.run(firstHintsJob, input, { signal });
    for (const [index, group] of alike.entries()) for (const { mark } of group) hints.set(mark, found[index]);
  }
  return hints;
}
