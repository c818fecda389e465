/** The run-length form that boards and solutions share: `3a` is `aaa`, and `2(ab)` is `abab`. */
export interface Expanded {
  readonly text: string;
  /** For each character, its offset in the coded text. */
  readonly offsets: readonly number[];
}

export interface RunLengthFault {
  readonly fault: 'too-long' | 'unclosed' | 'unopened' | 'lone-count';
  readonly offset: number;
}

/** Expands to at most `most` characters. What `ignored` matches may stand anywhere, even inside a count. */
export function expand(coded: string, most: number, ignored?: RegExp): Expanded | RunLengthFault {
  const offsets: number[] = [];
  const groups: { from: number; times: number; offset: number }[] = [];
  let count: number | null = null;
  let countOffset = 0;
  let text = '';
  for (let offset = 0; offset < coded.length; offset++) {
    const character = coded[offset];
    if (ignored?.test(character)) continue;
    if (character >= '0' && character <= '9') {
      if (count === null) countOffset = offset;
      count = Math.min(most + 1, (count ?? 0) * 10 + Number(character));
      continue;
    }
    let run = { from: offsets.length, times: count ?? 1, offset: count === null ? offset : countOffset };
    if (character === '(') {
      if (groups.push(run) > most) return { fault: 'too-long', offset };
    } else {
      if (character !== ')') {
        offsets.push(offset);
        text += character;
      } else if (count !== null) break;
      else if (groups.length === 0) return { fault: 'unopened', offset };
      else [run] = groups.splice(-1);
      const end = run.from + (offsets.length - run.from) * run.times;
      if (end > most) return { fault: 'too-long', offset: run.offset };
      if (run.times > 1)
        text += (
          character === ')'
            ? offsets
                .slice(run.from)
                .map((at) => coded[at])
                .join('')
            : character
        ).repeat(run.times - 1);
      for (let copied = run.from; offsets.length < end; copied++) offsets.push(offsets[copied]);
    }
    if (run.times === 0) return { fault: 'lone-count', offset: run.offset };
    count = null;
  }
  if (count !== null) return { fault: 'lone-count', offset: countOffset };
  if (groups.length > 0) return { fault: 'unclosed', offset: groups[0].offset };
  return { text, offsets };
}

export const RUN_LENGTH_MESSAGES = {
  unclosed: 'This bracket is never closed. Add a ) after the part to repeat.',
  unopened: 'This ) has no ( before it. Add one, or take this one away.',
  'lone-count': 'This number repeats nothing. A count is 1 or more, and goes just before what it repeats.',
} as const;
