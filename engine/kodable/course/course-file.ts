// The package's main file is not one that a bundler can follow.
import { type Node, type ParseError, parseTree, printParseErrorCode } from 'jsonc-parser/lib/esm/main.js';
import * as v from 'valibot';
import { changeTo, fix, type Problem, ProblemList } from '../../common/problem';
import { type Span, START_OF_TEXT } from '../../common/text';
import { t, tList } from '../../common/translation';
import { closestWord, quoted } from '../../common/words';
import { type CourseRules, DEFAULT_RULES } from './rules';
import { COURSE, type CourseJson, OWN_KEYS } from './schema';

export const COURSE_FILE = 'course.json';

const MOST_CHARACTERS = 1_000_000;

export interface ListedChapter {
  readonly title: string | null;
  readonly lessons: readonly { readonly name: string; readonly span: Span }[];
}

/** What a course.json says. A mistake costs only its own key, so that a slip elsewhere never lifts a rule. */
export interface CourseFile {
  readonly id: string | null;
  readonly title: string | null;
  readonly rules: CourseRules;
  /** Null if it leaves the lessons to the folder. */
  readonly chapters: readonly ListedChapter[] | null;
  readonly problems: readonly Problem[];
}

const syntaxMessages = (): Partial<Record<ReturnType<typeof printParseErrorCode>, string>> => ({
  CommaExpected: t('A comma is missing before this.'),
  ColonExpected: t('A colon is missing before this.'),
  CloseBraceExpected: t('A } is missing here.'),
  CloseBracketExpected: t('A ] is missing here.'),
  UnexpectedEndOfString: t('This text has no " at its end.'),
  InvalidEscapeCharacter: t('Write / here in place of \\.'),
  EndOfFileExpected: t('Nothing may come after the last }. Delete this.'),
  ValueExpected: t('A value is missing here.'),
});

const spanOf = ({ offset, length }: Node | ParseError): Span => ({ start: offset, end: offset + length });

/** Null if the file belongs to some other program. */
export function parseCourseFile(text: string): CourseFile | null {
  const errors: ParseError[] = [];
  const root = treeOf(text, errors);
  if (root === null || (root && errors.length === 0 && root.type !== 'object')) return null;

  const problems = new ProblemList();
  // The errors after the first mostly follow from it.
  const error = text.trim() === '' ? undefined : errors.at(0);
  if (error) {
    const message =
      syntaxMessages()[printParseErrorCode(error.error)] ??
      t('This can\'t be read. Put names and text in straight quotes, as in { "title": "Loops" }.');
    problems.error('course-syntax', spanOf(error), message);
  }
  const reader = new ValueReader(problems);
  const json = (root?.type === 'object' ? reader.read(root, COURSE) : {}) as CourseJson;
  if (root && isForeign(root, json)) return null;

  const { id, title, chapters, points, ...flags } = json;
  const won = points?.won ?? DEFAULT_RULES.points.won;
  return {
    id: id || null,
    title: title?.trim() || null,
    rules: { ...DEFAULT_RULES, ...flags, points: { won, atPar: points?.atPar ?? won } },
    chapters:
      chapters?.map(({ title, lessons = [] }) => ({
        title: title?.trim() || null,
        lessons: lessons.map((name, index) => ({ name, span: reader.spans.get(lessons)?.[index] ?? START_OF_TEXT })),
      })) ?? null,
    problems: problems.toArray(),
  };
}

/** Undefined if the text is empty, and null if it is too long or too deep to be a course. */
function treeOf(text: string, errors: ParseError[]): Node | null | undefined {
  if (text.length > MOST_CHARACTERS) return null;
  // Word processors curl quotes and pad with wide spaces. Each stand-in is as long, so that spans hold.
  const quotes = text.includes('"') ? text : text.replace(/[“”„]/g, '"');
  const plain = quotes.replace(/"(?:[^"\\\n]|\\.)*"|[\ufeff\u00a0]/g, (found) => (found.length > 1 ? found : ' '));
  try {
    return parseTree(plain, errors, { allowTrailingComma: true });
  } catch {
    return null;
  }
}

const entriesOf = (node: Node): [name: Node, value: Node | undefined][] =>
  node.type === 'object' ? (node.children ?? []).map(({ children = [] }) => [children[0], children.at(1)]) : [];

/** It has a key that is no slip for one of ours, and says nothing that only a course of ours would say. */
function isForeign(root: Node, { id, chapters, points, ...rest }: CourseJson): boolean {
  // Many programs have an id, and ours is always text.
  const known = [...Object.keys(COURSE.entries), '$schema'].filter((name) => name !== 'id' || id !== undefined);
  const names = entriesOf(root).map(([name]) => String(name.value));
  const isOurs =
    names.some((name) => OWN_KEYS.includes(name)) ||
    Object.keys({ ...points, ...rest }).some((name) => name !== 'title') ||
    chapters?.some(({ lessons }) => lessons?.length);
  return !isOurs && names.some((name) => !known.includes(name) && !closestWord(name, known));
}

type Shape = v.GenericSchema & { wrapped?: Shape; item?: Shape; entries?: Record<string, Shape> };

/** Checks each value against its own part of the schema, and leaves out those that fail. */
class ValueReader {
  /** Where the items of each list stand. */
  readonly spans = new Map<unknown, Span[]>();

  constructor(private readonly problems: ProblemList) {}

  read(node: Node, shape: Shape): unknown {
    const { item, entries } = shape.wrapped ?? shape;
    if (entries && node.type === 'object') return this.readObject(node, entries);
    if (item && node.type === 'array') {
      const items = (node.children ?? []).map((child) => ({ value: this.read(child, item), span: spanOf(child) }));
      const kept = items.filter(({ value }) => value !== undefined);
      const [values, spans] = [kept.map(({ value }) => value), kept.map(({ span }) => span)];
      this.spans.set(values, spans);
      return values;
    }
    const result = v.safeParse(shape, node.value ?? null);
    if (result.success) return result.output;
    this.problems.error('course-value', spanOf(node), result.issues[0].message);
    return undefined;
  }

  private readObject(node: Node, entries: Record<string, Shape>): Record<string, unknown> {
    const object: Record<string, unknown> = {};
    const known = Object.keys(entries);
    for (const [nameNode, valueNode] of entriesOf(node)) {
      const [name, span] = [String(nameNode.value), spanOf(nameNode)];
      if (known.includes(name)) {
        if (name in object)
          this.problems.warning('course-key', span, t('{name} is here twice. Keep only one.', { name: quoted(name) }));
        const value = valueNode && this.read(valueNode, entries[name]);
        if (value !== undefined) object[name] = value;
      } else if (name !== '$schema') {
        const meant = closestWord(name, known);
        const advice = meant
          ? t('Did you mean "{meant}"?', { meant })
          : t('You can use {names}.', { names: tList(known, 'or') });
        const fixes = meant ? [fix(changeTo(`"${meant}"`), { span, newText: `"${meant}"` })] : [];
        this.problems.warning(
          'course-key',
          span,
          t('{name} means nothing here. {advice}', { name: quoted(name), advice }),
          ...fixes,
        );
      }
    }
    return object;
  }
}
