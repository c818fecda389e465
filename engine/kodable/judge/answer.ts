import { DIRECTIONS } from '../../common/grid';
import { COLOUR_CODES } from '../program/parse';
import { saysNoSolution } from './no-solution';
import { type Run, runsIn } from './runs';

export type SolverAnswer =
  /** The text may have errors. It is not sure if it stood in a sentence or a menu. */
  { readonly kind: 'program'; readonly text: string; readonly isSure: boolean } | { readonly kind: 'no-solution' };

interface Candidate {
  /** The instructions of each line that it runs over. */
  readonly rows: (readonly string[])[];
  readonly isSure: boolean;
  readonly isSteps: boolean;
  lastLine: number;
  definition: readonly string[] | null;
  /** The last that was printed before it. */
  readonly earlierDefinition: readonly string[] | null;
}

const NAMES_THE_ANSWER = /\b(?:solution|answer|result|program|path|route|solved)\b[^.!?>]*$/i;
const GIVES_AN_EXAMPLE = /\b(?:hint|example|e\.g|usage|like|such as|play|try(?:ing)?)\b\W*$/i;
const ENDS_A_LABEL = /(?:^\P{L}*|[:=>$?][^\p{L}]*(?:Just\W*)?)$/u;
/** Nothing, or a remark such as `(7 moves)`, or the next prompt. */
const ENDS_THE_LINE = /^[^\p{L}]*$|^[\s"'.,;\])]*(?:[([>#]|(?:in |[-–|] )?\d)/u;
const STEP = /(?:^\W*(?:(?:step|move) ?)?(\d+)[.:)]|\b(?:step|move|moving|going):?)\s*$/i;

const hasLetters = (text: string): boolean => /\p{L}/u.test(text);

/** A menu names each direction once. So does a spiral, but it has no label, or one that says what it is. */
const isMenu = ({ words, before }: Run): boolean =>
  hasLetters(before) && DIRECTIONS.every((way) => words.filter((word) => word === way).length === 1);

function isSure(run: Run): boolean {
  const { words, before, after } = run;
  if (GIVES_AN_EXAMPLE.test(before)) return false;
  if (NAMES_THE_ANSWER.test(before) && (words.length > 1 || /(?:[:=]|\bis)\W*$/.test(before))) return true;
  return ENDS_A_LABEL.test(before) && ENDS_THE_LINE.test(after) && !isMenu(run);
}

const calls = ({ rows }: Candidate): boolean => rows.some((row) => row.includes('Function'));

/** Gathers runs into programs, and keeps the last sure one and the last of any kind. */
class Candidates {
  sure: Candidate | null = null;
  last: Candidate | null = null;
  private definition: string[] | null = null;
  /** True while a definition is given one move to a line. */
  private isDefining = false;

  add(run: Run, line: number, isLastWord: (next: number) => boolean): void {
    const { before, after } = run;
    // In "Solved with Right Down" the word is only English.
    const isEnglish = run.words[0] === 'with' && /\p{L} $/u.test(before) && this.last?.lastLine !== line;
    const words = run.words.slice(isEnglish ? 1 : 0);
    if (this.isDefining && !hasLetters(before + after) && this.definition) {
      this.isDefining = this.definition.push(...words.slice(0, 4)) < 3;
      return;
    }
    if (this.isBareDefinition(words) && isLastWord(line + 1)) return this.define(words.slice(1), line);
    const split = words.includes('with') ? words.indexOf('with') : words.length;
    const isKept = split === 0 || this.addRow({ ...run, words: words.slice(0, split) }, line);
    if (isKept && split < words.length)
      this.define(words.slice(split + (words[split + 1] === 'Function' ? 2 : 1)), line);
  }

  /** `Function A B C`, under a program that needs it. */
  private isBareDefinition(words: readonly string[]): boolean {
    const { last } = this;
    return words.length === 4 && words.lastIndexOf('Function') === 0 && !!last && calls(last) && !last.definition;
  }

  private define(moves: string[], line: number): void {
    this.definition = moves;
    this.isDefining = moves.length === 0;
    const { last } = this;
    if (last && !last.definition && (calls(last) || line - last.lastLine <= 1)) last.definition = moves;
  }

  private addRow(run: Run, line: number): boolean {
    const { words, before, after } = run;
    const { last } = this;
    const step = words.length === 1 ? STEP.exec(before) : null;
    const goesOn = step
      ? last?.isSteps && Number(step[1] ?? 2) > 1
      : last?.lastLine === line - 1 && !/[\p{L}>]/u.test(before) && ENDS_THE_LINE.test(after) && last.isSure;
    if (last && goesOn && !last.definition) {
      last.rows.push(words);
      last.lastLine = line;
      return true;
    }
    // Steps may be the replay of an answer that was given in full.
    const sure = !step && isSure(run);
    if (!sure && !step && words.length === 1) return false;
    const rest = { lastLine: line, definition: null, earlierDefinition: this.definition };
    this.last = { rows: [words], isSure: sure, isSteps: step !== null, ...rest };
    if (sure) this.sure = this.last;
    return true;
  }
}

function textOf(candidate: Candidate, rows = candidate.rows): string {
  const words = rows.flat();
  const definition = candidate.definition ?? (words.includes('Function') ? candidate.earlierDefinition : null);
  return [...words, ...(definition ? ['with', ...definition] : [])].join(' ');
}

/** Full lines in a row are one wrapped program, unless the last, or those before it, make a whole one. */
function lastProgramOf(candidate: Candidate, wins: (text: string) => boolean): string {
  const { rows } = candidate;
  if (rows.length === 1 || rows.every((row) => row.length === 1)) return textOf(candidate);
  const lastRow = textOf(candidate, rows.slice(-1));
  return wins(lastRow) || wins(textOf(candidate, rows.slice(0, -1))) ? lastRow : textOf(candidate);
}

/** `Unreachable tiles: 0` after a program that wins is no claim. */
const TALLY = /[:=]\s*\d+\s*$/;

const WORTH_READING = /left|right|up|down|function|with|[←↑↓]/i;

/** The last program in a solver's output, or its word that there is none. Null if it has neither. */
export function readAnswer(output: string, wins: (text: string) => boolean): SolverAnswer | null {
  const lines = output
    .replace(COLOUR_CODES, '')
    .replace(/\/\/.*/g, '')
    .replace(/^(\W{0,9}(?:the )?function[a-z ]{0,20}[:=]) ?\r?\n/gim, '$1 ')
    .split(/\r{0,2}\n|\r/);
  const candidates = new Candidates();
  const isLastWord = (next: number): boolean => !/^\W*with\b/i.test(lines[next] ?? '');
  let claimLine = -1;
  for (const [index, line] of lines.entries()) {
    if (line.length < 2 || (line === lines[index - 1] && !WORTH_READING.test(line))) continue;
    if (saysNoSolution(line)) claimLine = index;
    if (WORTH_READING.test(line)) for (const run of runsIn(line)) candidates.add(run, index, isLastWord);
  }
  const found = candidates.sure ?? candidates.last;
  if (!found) return claimLine < 0 ? null : { kind: 'no-solution' };
  const text = lastProgramOf(found, wins);
  // After the claim, a program that does not win is only the best that can be done.
  const isTakenBack = claimLine > found.lastLine && !TALLY.test(lines[claimLine]);
  if (isTakenBack || (claimLine >= 0 && !wins(text))) return { kind: 'no-solution' };
  return { kind: 'program', text, isSure: found.isSure };
}
