import { join } from 'node:path';
import type { CsvValue } from '../../app/common/csv';
import { tableLines } from '../../cli/common/table';
import { print } from '../../cli/common/terminal';

/** Suites are bundled into out/bench. */
export const ROOT = join(__dirname, '..', '..');

export function percentile(values: readonly number[], fraction: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.max(0, Math.ceil(sorted.length * fraction) - 1)];
}

export const median = (values: readonly number[]): number => percentile(values, 0.5);

export function timed<T>(work: () => T): { result: T; milliseconds: number } {
  const began = performance.now();
  const result = work();
  return { result, milliseconds: performance.now() - began };
}

/** The milliseconds of each of `runs` runs, after `warmUps` that do not count. */
export function sample(work: (run: number) => unknown, runs: number, warmUps = 1): number[] {
  for (let run = 0; run < warmUps; run++) work(run);
  return Array.from({ length: runs }, (_, run) => timed(() => work(run)).milliseconds);
}

/** Three significant digits: more would be noise. */
export const rounded = (value: number): number => Number(value.toPrecision(3));

export const printTable = (rows: readonly (readonly CsvValue[])[]): void => print(...tableLines(rows));

export function printTarget(target: string, measured: string, isMet: boolean): void {
  print(`${isMet ? 'met   ' : 'MISSED'}  ${target}: ${measured}`);
}
