import type { FileReport, Finding, Skip } from '../engine/model/finding';
import { IMPACTS, type Impact } from '../engine/model/rule';
import type { RunScope } from './scope';

export type Status = 0 | 1 | 2;

export interface RunResult {
  readonly findings: readonly Finding[];
  readonly skipped: readonly Skip[];
  /** How many files were read. */
  readonly files: number;
}

export function resultOf(reports: readonly FileReport[], { unreadable }: RunScope): RunResult {
  return {
    findings: reports.flatMap((report) => report.findings),
    skipped: [...unreadable, ...reports.flatMap((report) => report.skipped)],
    files: reports.length,
  };
}

/** A skipped file fails the run at any threshold, since nobody knows what it holds. */
export function statusOf(
  { findings, skipped }: Pick<RunResult, 'findings' | 'skipped'>,
  threshold: Impact | 'never',
): Status {
  const failing = threshold === 'never' ? [] : IMPACTS.slice(0, IMPACTS.indexOf(threshold) + 1);
  return skipped.length > 0 || findings.some(({ impact }) => failing.includes(impact)) ? 1 : 0;
}
