import { fix, type ProblemList } from '../../common/problem';
import { remove } from '../../common/text';
import { passes, SIGHTS, type Test } from './keywords';
import type { Statement } from './syntax';

/** A set of sights, a bit for each. What a droid sees changes only once it has acted, so the sets can be followed. */
type Sights = number;

const ANY: Sights = (1 << SIGHTS.length) - 1;

const sightsOf = (test: Test): Sights => SIGHTS.reduce((set, sight, bit) => set | (+passes(test, sight) << bit), 0);

/** For a droid that arrives seeing one of `seen`: whether it can reach an action, and with which sights it can't. */
function firstPass(body: readonly Statement[], seen: Sights): { acts: boolean; through: Sights } {
  for (const statement of body) {
    if (seen === 0) break;
    if (statement.kind === 'action') return { acts: true, through: 0 };
    const entering = seen & sightsOf(statement.test);
    const inside = firstPass(statement.body, entering);
    if (inside.acts) return inside;
    seen = (seen & ~entering) | (statement.kind === 'if' ? inside.through : 0);
  }
  return { acts: false, through: seen };
}

/** Warns of each `WHILE` in which no droid can ever reach an action. */
export function warnOfIdleLoops(text: string, program: readonly Statement[], problems: ProblemList): void {
  /** Returns what a droid may see on leaving the body. */
  const visit = (body: readonly Statement[], seen: Sights): Sights => {
    for (const statement of body) {
      if (statement.kind === 'action') {
        if (seen !== 0) seen = ANY;
        continue;
      }
      const wanted = sightsOf(statement.test);
      const entering = seen & wanted;
      if (statement.kind === 'if') {
        seen = (seen & ~wanted) | visit(statement.body, entering);
      } else if (firstPass(statement.body, entering).acts) {
        visit(statement.body, wanted);
        seen = ANY & ~wanted;
      } else {
        const cause = entering
          ? 'a droid in it reaches no action, so it just stands there'
          : 'its test is never true here';
        const removal = fix('Remove this loop', remove(text, statement.span));
        problems.warning('never-acts', statement.opener, `This loop can never act: ${cause}.`, removal);
        seen &= ~wanted;
      }
    }
    return seen;
  };
  visit(program, ANY);
}
