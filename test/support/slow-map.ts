import { caseText } from './cases';

/** A solvable maze with so many stars that no search can prove its par. */
export function slowMap(maze = caseText('large', 'maze-101x101.map')) {
  let seen = 0;
  return maze.replace(/-/g, () => (++seen % 40 === 0 ? 'b' : '-'));
}
