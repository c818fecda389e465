import { refuseIfTooLarge } from './limits';
import type { Problem } from './problem';
import { START_OF_TEXT } from './text';

/** A kind of versioned JSON file. */
export interface Format {
  readonly name: string;
  readonly version: number;
  /** What messages and problem codes call it. */
  readonly noun: string;
}

export type Fields = Readonly<Record<string, unknown>>;

/** A file with a problem must be kept as it is. */
export type Reading<Value> =
  { readonly value: Value; readonly problem: null } | { readonly value: null; readonly problem: Problem };

class Damage extends Error {}

/** Ends the reading unless the condition holds. */
export function ensure(condition: unknown, part: string): asserts condition {
  if (!condition) throw new Damage(`its "${part}" is missing or wrong`);
}

export function wholeNumber(value: unknown, part: string, least = 0, most = Number.MAX_SAFE_INTEGER): number {
  ensure(typeof value === 'number' && Number.isInteger(value) && value >= least && value <= most, part);
  return value;
}

export function someText(value: unknown, part: string): string {
  ensure(typeof value === 'string' && value !== '', part);
  return value;
}

export const optionalText = (value: unknown, part: string): string | undefined =>
  value === undefined ? undefined : someText(value, part);

export function oneOf<const Option>(value: unknown, part: string, options: readonly Option[]): Option {
  const option = options.find((candidate) => candidate === value);
  ensure(option !== undefined, part);
  return option;
}

export function listOf(value: unknown, part: string): unknown[] {
  ensure(Array.isArray(value), part);
  return value;
}

export function fieldsOf(value: unknown, part: string): Fields {
  ensure(typeof value === 'object' && value !== null, part);
  return value as Fields;
}

export const writeDocument = ({ name, version }: Format, fields: object): string =>
  `${JSON.stringify({ format: name, version, ...fields }, null, 1)}\n`;

export function readDocument<Value>(format: Format, text: string, read: (fields: Fields) => Value): Reading<Value> {
  const { name, version, noun } = format;
  const refuse = (code: string, message: string): Reading<Value> => ({
    value: null,
    problem: { code: `${code}-${noun}`, severity: 'error', span: START_OF_TEXT, message },
  });
  const tooLarge = refuseIfTooLarge(text);
  if (tooLarge) return { value: null, problem: tooLarge };
  try {
    const fields = fieldsOf(JSON.parse(text.trim()), 'format');
    ensure(fields.format === name, 'format');
    if (wholeNumber(fields.version, 'version', 1) > version) {
      return refuse('newer', `This ${noun} comes from a newer Kodable, so it was left as it is. Update to use it.`);
    }
    return { value: read(fields), problem: null };
  } catch (error) {
    if (!(error instanceof Damage || error instanceof SyntaxError)) throw error;
    const cause = error instanceof Damage ? error.message : 'it is cut short or garbled';
    return refuse('damaged', `This ${noun} is damaged: ${cause}. It was left as it is. Use another file.`);
  }
}
