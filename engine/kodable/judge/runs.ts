/** Instructions that stand together on a line of a solver's output, in our own spelling. */
export interface Run {
  readonly words: readonly string[];
  /** The line's text back to the run before, and on to the run after. */
  readonly before: string;
  readonly after: string;
}

const pattern = (source: string, flags = 'gi'): RegExp => new RegExp(source, flags);

const DIRECTION = String.raw`\b(?:left|right|up|down)\b`;
const BRACES = String.raw`\s{0,3}\{(?:[^{}]|\{[^{}]{0,20}\}){0,99}\}`;
// What is in the braces is left for the parser, which can say what is wrong with it.
const MOVE = String.raw`(?:\bcond${BRACES}${BRACES}|${DIRECTION})`;
const GAP = String.raw`(?:[\s,;"'→]|[-=]{1,2}>){0,20}`;
const THREE_MOVES = `(${MOVE}${GAP}${MOVE}${GAP}${MOVE})`;
const COLOUR = String.raw`\b([poy])(?:ink|range|ellow)?\b`;

const WORD = pattern(String.raw`${MOVE}|\bloop${BRACES}${BRACES}|\bfunction\b|\bwith\b`);
const ONLY_A_GAP = pattern(`^${GAP}$`, '');
const HAS_DIRECTION = pattern(DIRECTION, 'i');

/** How a language's own printing of lists and data spells a move, a `Cond` or a loop. */
const RESPELLINGS: readonly (readonly [RegExp, string])[] = [
  [pattern(String.raw`<[a-z]{1,20}\.(${DIRECTION}): [^<>]{1,20}>`), '$1'],
  [pattern(String.raw`\b(?:dir|direction|move|action|command|instruction)s?(?:\.|::)(${DIRECTION})`), '$1'],
  [pattern(String.raw`\(cond ['"]?${COLOUR}['"]? (${DIRECTION})\)`), 'Cond{$1}{$2}'],
  [pattern(String.raw`\bcond\(['"]?${COLOUR}${GAP}(${DIRECTION})['"]?\)`), 'Cond{$1}{$2}'],
  [pattern(String.raw`\bcond ['"]?${COLOUR}${GAP}(${DIRECTION})`), 'Cond{$1}{$2}'],
  [pattern(String.raw`(?<=['"])${COLOUR}['"], ?['"](${DIRECTION})`), 'Cond{$1}{$2}'],
  [pattern(String.raw`\bloop ?\{(\d)\} ?\{ ?(${MOVE})${GAP}(${MOVE}) ?\}`), 'Loop{$1}{$2,$3}'],
  [pattern(String.raw`\bloop\((\d)${GAP}(${MOVE})${GAP}(${MOVE})['"]?\)`), 'Loop{$1}{$2,$3}'],
  [pattern(String.raw`\bloop (\d) (${MOVE}) (${MOVE})`), 'Loop{$1}{$2,$3}'],
];

/** `Function: A B C` or `where the function is [A, B, C]`, but not `Solution with no function: A B C`. */
const DEFINITION = pattern(
  String.raw`(?<!\b(?:no|without|solution|answer)\b[a-z ]{0,20})(?:\b(?:where|with) )?(?:\bthe )?\bfunction` +
    String.raw`(?:(?: (?!left|right|up|down|function)[a-z]{1,12}){0,3} ?[:=]| is| defined as)[\s"'([{]{0,9}${THREE_MOVES}(?!${GAP}(?:${MOVE}|loop|function|with))`,
);

/** A call that carries the function's moves with it: `Function{A,B,C}` or `(Function with A B C)`. */
const SPELLED_CALL = pattern(String.raw`(?:\(function with |\bfunction ?[{([]['"]?)${THREE_MOVES}['"]?[})\]]`);

const ARROWS: Readonly<Record<string, string>> = { '←': ' Left ', '→': ' Right ', '↑': ' Up ', '↓': ' Down ' };

/** Enough to tell a label or a remark by. */
const CONTEXT = 120;

function respelled(line: string): string {
  // Among words, an arrow only stands between them.
  if (!HAS_DIRECTION.test(line)) return /[←↑↓]/.test(line) ? line.replace(/[←→↑↓]/g, (arrow) => ARROWS[arrow]) : line;
  const text = RESPELLINGS.reduce((text, [from, to]) => text.replace(from, to), line).replace(DEFINITION, ' with $1');
  const calls = [...text.matchAll(SPELLED_CALL)];
  if (calls.length === 0) return text;
  const definitions = [...new Set(calls.map(([, moves]) => ` with ${moves}`))].join('');
  const called = text.replace(SPELLED_CALL, ' Function ');
  const words = [...called.matchAll(WORD)];
  const [last] = words.slice(-1);
  // On a line of its own it only defines.
  if (words.length === 1) return called.replace(WORD, definitions);
  const end = last.index + last[0].length;
  return called.slice(0, end) + definitions + called.slice(end);
}

export function runsIn(line: string): Run[] {
  const text = respelled(line);
  const runs: { words: string[]; start: number; end: number }[] = [];
  for (const { 0: word, index } of text.matchAll(WORD)) {
    let run = runs.at(-1);
    if (!run || !ONLY_A_GAP.test(text.slice(run.end, index))) runs.push((run = { words: [], start: index, end: 0 }));
    run.words.push(word.toLowerCase().replace(/\b(?!with)[a-z](?=[a-z])/g, (first) => first.toUpperCase()));
    run.end = index + word.length;
  }
  // These two are also plain English.
  const kept = runs.filter(
    ({ words, start, end }) =>
      words.some((word) => word !== 'with' && word !== 'Function') ||
      words.filter((word) => word === 'Function').length > 1 ||
      !/\p{L}/u.test(text.slice(Math.max(0, start - CONTEXT), start) + text.slice(end, end + CONTEXT)),
  );
  return kept.map(({ words, start, end }, index) => ({
    words,
    before: text.slice(Math.max(kept[index - 1]?.end ?? 0, start - CONTEXT), start),
    after: text.slice(end, Math.min(kept[index + 1]?.start ?? Infinity, end + CONTEXT)),
  }));
}
