import type { FileReport, Finding, Skip } from '../engine/model/finding';
import { IMPACTS, type Impact } from '../engine/model/rule';
import { distinctUnchecked, type Unchecked } from '../engine/model/unchecked';
import type { RunScope } from './scope';

export type Status = 0 | 1 | 2;

export interface RunResult {
  readonly findings: readonly Finding[];
  readonly skipped: readonly Skip[];
  readonly unchecked: readonly Unchecked[];
  /** Those of them that fail the run: all with `--strict`, and otherwise those that could hide a break of a bump. */
  readonly failingUnchecked: readonly Unchecked[];
  /** How many files were read. */
  readonly files: number;
}

export function resultOf(reports: readonly FileReport[], { unreadable, strict, isWanted }: RunScope): RunResult {
  const unchecked = distinctUnchecked(reports.flatMap((report) => report.unchecked));
  return {
    findings: reports.flatMap((report) => report.findings).filter(isWanted),
    skipped: [...unreadable, ...reports.flatMap((report) => report.skipped)],
    unchecked,
    failingUnchecked: unchecked.filter(({ hidesBreaks }) => strict || hidesBreaks),
    files: reports.length,
  };
}

/** What nobody has looked at may hold anything, so it fails the run at any threshold. */
export function statusOf({ findings, skipped, failingUnchecked }: RunResult, threshold: Impact | 'never'): Status {
  if (skipped.some(({ cause }) => cause === 'settings')) return 2;
  const failing = threshold === 'never' ? [] : IMPACTS.slice(0, IMPACTS.indexOf(threshold) + 1);
  const isIncomplete = skipped.length + failingUnchecked.length > 0;
  return isIncomplete || findings.some(({ impact }) => failing.includes(impact)) ? 1 : 0;
}
