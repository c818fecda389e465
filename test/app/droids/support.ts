import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DEFAULT_SETTINGS, recordMatch } from '../../../engine/droids';
import { brainFor } from '../../engine/droids/support';
import { ROOT } from '../../support/cases';

export const RED =
  'BEGIN\n  WHILE-next-is-empty\n    move\n  END\n  hack\n  IF-next-is-not-enemy\n    turn-right\n  END\nEND\n';
export const BLUE = 'BEGIN\n  WHILE-next-is-not-enemy\n    turn-left\n  END\n  hack\nEND\n';

export const stock = (name) => readFileSync(join(ROOT, 'examples', 'droids', `${name}.droid`), 'utf8');

export const matchOf = (red, blue, seed = 1) =>
  recordMatch(brainFor(red), brainFor(blue), { ...DEFAULT_SETTINGS, seed });
