import { listed, visible } from '../../common/words';
import type { ClassGrid } from './class-grid';
import type { Mark, Marking } from './mark';

/** What a teacher should know beside the marks. `grid` is the class table, if it is shown. */
export function notesOf({ assumption, passedOver }: Marking, grid: ClassGrid | null): string[] {
  if (!grid) return [...passedOver];
  return [
    ...(assumption ? [assumption] : []),
    ...grid.rivals.map(rivalsNote),
    ...grid.strays.map(strayNote),
    ...passedOver,
  ];
}

function rivalsNote(rivals: readonly Mark[]): string {
  const files = rivals.map(({ file }) => visible(file));
  return `${listed(files, 'and')} are for the same lesson. Only the best counts: ${files[0]}.`;
}

function strayNote({ file, lesson, message }: Mark): string {
  return `${visible(file)} is not in the table. ${lesson === null ? message : "It is in no pupil's folder."}`;
}
