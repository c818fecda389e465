import { generateMap } from '../../engine/kodable/generator/generate';
import { DEFAULT_SIZE, DEFAULT_STARS, IDEAS } from '../../engine/kodable/generator/request';
import { median, percentile, printTable, printTarget, rounded, sample } from '../common/measure';

const TARGET_MILLISECONDS = 100;

const CASES = [
  { width: 7, height: 5, stars: DEFAULT_STARS, seeds: 50, isClassroom: true },
  { ...DEFAULT_SIZE, stars: DEFAULT_STARS, seeds: 100, isClassroom: true },
  { width: 29, height: 13, stars: DEFAULT_STARS, seeds: 50, isClassroom: true },
  { width: 100, height: 100, stars: DEFAULT_STARS, seeds: 20, isClassroom: false },
  { width: 100, height: 100, stars: 200, seeds: 20, isClassroom: false },
];

const rows: (string | number)[][] = [['size', 'stars', 'idea', 'seeds', 'failed', 'median ms', '95% ms', 'worst ms']];
const classroomTimes: number[] = [];
let failures = 0;
for (const { width, height, stars, seeds, isClassroom } of CASES) {
  for (const teach of IDEAS) {
    const failed = new Set<number>();
    const times = sample(
      (seed) => 'failure' in generateMap({ seed, width, height, stars, teach }) && failed.add(seed),
      seeds,
    );
    const figures = [median(times), percentile(times, 0.95), Math.max(...times)].map(rounded);
    rows.push([`${width} × ${height}`, stars, teach, seeds, failed.size, ...figures]);
    failures += failed.size;
    if (isClassroom) classroomTimes.push(...times);
  }
}
printTable(rows);

const worst = Math.max(...classroomTimes);
printTarget(
  `A classroom map, with its proof, in under ${TARGET_MILLISECONDS} ms`,
  `median ${rounded(median(classroomTimes))} ms, worst ${rounded(worst)} ms of ${classroomTimes.length}`,
  worst < TARGET_MILLISECONDS,
);
printTarget('Every request gives a map', `${failures} failed`, failures === 0);
