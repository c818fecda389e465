import { applyEdits, insert, lineEndingOf, remove, replace } from '../../common/text';
import { lineAfter, spelledOut } from '../building/paint';
import { separatorOf } from '../map/layout';
import { printRows } from '../map/print';
import { changesNothing, variantOfMap } from './variant';

/** A map's file in a variant, with its comments, notation and spacing. Null if the map has an error. */
export function variantOfMapText(original: string, variant: number): string | null {
  const { text, parsed } = spelledOut(original);
  const { map, layout } = parsed;
  if (!map) return null;
  if (changesNothing(variant)) return original;
  const rows = printRows(variantOfMap(map, variant), layout.notation, separatorOf(text, layout, layout.rows[0]));
  const edits = layout.rows.map(({ span }, index) =>
    index < rows.length ? replace(span, rows[index]) : remove(text, span),
  );
  const { offset, indent } = lineAfter(text, layout.rows[layout.rows.length - 1]);
  const newLine = lineEndingOf(text) + indent;
  const added = rows.slice(layout.rows.length).map((row) => newLine + row);
  return applyEdits(text, added.length > 0 ? [...edits, insert(offset, added.join(''))] : edits);
}
