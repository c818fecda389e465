import { generateMap } from '../../engine/kodable/generator/generate';
import { DEFAULT_SIZE, IDEAS, PAR_REACH } from '../../engine/kodable/generator/request';
import { median, printTable, rounded } from '../common/measure';

const SEEDS = 5;
const SIZES = [{ width: 7, height: 5 }, DEFAULT_SIZE, { width: 29, height: 13 }, null];

// Each row counts up from the idea's least par, until a seed gives no map.
const rows: (string | number)[][] = [['size', 'idea', 'pars that every seed gave', 'median CPU ms', 'worst CPU ms']];
for (const size of SIZES) {
  for (const teach of IDEAS) {
    const times: number[] = [];
    const isMade = (par: number, seed: number): boolean => {
      const before = process.cpuUsage();
      const made = generateMap({ seed, teach, par, ...size });
      times.push(process.cpuUsage(before).user / 1000);
      return 'boxes' in made && made.boxes === par;
    };
    const { least, most } = PAR_REACH[teach];
    let par = least;
    while (par <= most && Array.from({ length: SEEDS }).every((_, seed) => isMade(par, seed))) par++;
    const name = size ? `${size.width} × ${size.height}` : 'left out';
    rows.push([name, teach, `${least}–${par - 1}`, rounded(median(times)), rounded(Math.max(...times))]);
  }
}
printTable(rows);
