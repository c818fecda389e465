import { caseText } from './cases';

/** A solvable maze with so many stars that no search can prove its par. */
export function slowMap() {
  let seen = 0;
  return caseText('large', 'maze-101x101.map').replace(/-/g, () => (++seen % 40 === 0 ? 'b' : '-'));
}
