import { type Cave, printCave } from './cave/cave';

/** A cave's first line, if it is a comment, is a tip for the player. */
export const tipOf = (text: string): string | null => /^\s*\/\/(.*)/.exec(text)?.[1].trim() || null;

export const isSameCave = (a: Cave, b: Cave): boolean => printCave(a).join('\n') === printCave(b).join('\n');
