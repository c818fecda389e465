import { lastPlace, outcomeOf, type ProgramEdit, type Reversal, reversalOf } from './editing';
import { parseProgram } from './parse';

interface Step {
  readonly reversal: Reversal;
  readonly after: number;
}

/**
 * One player's place in a program, and their own undo. An editor's undo acts on whatever has the focus,
 * which two players at one keyboard can't share.
 */
export interface Pad {
  readonly text: string;
  /** The index of the word that the next one goes after. */
  readonly after: number;
  readonly undo: readonly Step[];
  readonly redo: readonly Step[];
}

/** The pad after a press, and what to do to the file. */
export interface Pressed {
  readonly pad: Pad;
  readonly edit?: ProgramEdit;
}

const MOST_STEPS = 200;

const within = (text: string, after: number): number => Math.max(0, Math.min(after, lastPlace(parseProgram(text))));

export const newPad = (text: string): Pad => ({ text, after: within(text, Infinity), undo: [], redo: [] });

/** Follows a change made elsewhere, which the pad's own steps no longer fit. */
export const padOn = (pad: Pad, text: string): Pad =>
  pad.text === text ? pad : { text, after: within(text, pad.after), undo: [], redo: [] };

export const moveTo = (pad: Pad, after: number): Pad => ({ ...pad, after: within(pad.text, after) });

const stepBackTo = ({ text, after }: Pad, now: string): Step => ({ reversal: reversalOf(now, text), after });

export function editPad(pad: Pad, edit: ProgramEdit): Pressed {
  const outcome = outcomeOf(pad.text, edit);
  if (!outcome) return { pad };
  if (outcome.text === pad.text) return { pad: { ...pad, after: outcome.after } };
  const undo = [...pad.undo, stepBackTo(pad, outcome.text)].slice(-MOST_STEPS);
  return { pad: { ...outcome, undo, redo: [] }, edit };
}

export function undoOrRedo(pad: Pad, way: 'undo' | 'redo'): Pressed {
  const step = pad[way].at(-1);
  const text = step && outcomeOf(pad.text, step.reversal)?.text;
  if (!step || text === undefined) return { pad };
  const other = way === 'undo' ? 'redo' : 'undo';
  const stacks = { [way]: pad[way].slice(0, -1), [other]: [...pad[other], stepBackTo(pad, text)] };
  return { pad: { ...pad, ...stacks, text, after: step.after }, edit: step.reversal };
}
