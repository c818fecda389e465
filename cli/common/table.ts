import type { CsvValue } from '../../app/common/csv';
import { printable } from '../../engine/common/words';
import { paint, STYLES } from './terminal';

const WIDE =
  /[\p{Script=Han}\p{Script=Hangul}\p{Script=Hiragana}\p{Script=Katakana}\p{Emoji_Presentation}\u3000-\u303f\uff01-\uff60]/gu;

const widthOf = (text: string): number => [...text.replace(/[\p{M}\p{Cf}]/gu, '').replace(WIDE, '..')].length;

/** Aligned columns under a heading, the first row. Numbers go to the right. */
export function tableLines(rows: readonly (readonly CsvValue[])[]): string[] {
  const texts = rows.map((row) => row.map((value) => printable(String(value ?? '-'))));
  const columns = rows[0].map((_, column) => ({
    width: texts.reduce((widest, row) => Math.max(widest, widthOf(row[column])), 0),
    isNumeric: rows.some((row) => typeof row[column] === 'number'),
  }));
  return texts.map((row, index) => {
    const cells = row.map((text, column) => {
      const padding = ' '.repeat(columns[column].width - widthOf(text));
      return columns[column].isNumeric ? padding + text : text + padding;
    });
    const line = cells.join('  ').trimEnd();
    return index === 0 ? paint(line, STYLES.strong) : line;
  });
}
