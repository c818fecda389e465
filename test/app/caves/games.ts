import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Game, type Key, parseCave, parseKeys, playKeys, writeSave } from '../../../engine/caves';
import wins from '../../engine/caves/wins.json';
import { ROOT } from '../../support/cases';

export const UNUSABLE_SAVES = {
  'cut.cavesave': '{"format": "kodable-cave-save", "vers',
  'newer.cavesave': '{"format": "kodable-cave-save", "version": 2}',
};

export const UNUSABLE_RECORDS = {
  'memory:/storage/caves/cut.json': '{"format": "kod',
  'memory:/storage/caves/newer.json': '{"format": "kodable-cave-record", "version": 2}',
};

/** The steps of a level's recorded win, without its waits. */
export const routeOf = (level: number) => Object.values(wins)[level - 1].keys.replaceAll('.', '');

/** A save of a level's recorded win, with so many steps still to go. */
export function saveOf(level: number, stepsLeft = 0) {
  const [name, { keys }] = Object.entries(wins)[level - 1];
  const game = new Game(parseCave(readFileSync(join(ROOT, 'examples', 'caves', name), 'utf8')).cave);
  playKeys(game, parseKeys(keys.slice(0, keys.length - 2 * stepsLeft)) as Key[]);
  return writeSave({ game, level: name.replace('.cave', '') });
}

export const ZOO = `// Everything in one cave.
16 9
T T  T  T  T  T  T T T T T T T T  T T
T S  Kr Kg *  Lr D D @ D W P P Bl P T
T D  D  D  D  W  D * @ D W P P P  P T
T Ky Kb D  D  Lg D D D D W W W W  W T
T D  D  D  D  Ly D M M D W P P Fr P T
T D  A  A  D  Lb D P P D W W W W  W T
T D  A  D  D  W  D D D D W P G P  P T
T D  D  D  D  W  D D D E W P P P  P T
T T  T  T  T  T  T T T T T T T T  T T
title: <b>Zoo</b>
time: 900
diamonds: 1
amoeba-rate: 100000
`;
