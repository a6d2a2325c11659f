import type { FileReport, Finding, Skip } from '../engine/finding';
import { IMPACTS, type Impact } from '../engine/rule';
import type { Arguments } from './arguments';
import type { Status } from './run';
import type { Scope, SCOPE_FLAGS } from './scope';

export type Threshold = Impact | 'never';

export interface Outcome {
  readonly findings: readonly Finding[];
  readonly skipped: readonly Skip[];
  /** How many files were read. */
  readonly files: number;
}

export function outcomeOf(reports: readonly FileReport[], { unreadable }: Scope): Outcome {
  return {
    findings: reports.flatMap((report) => report.findings),
    skipped: [...unreadable, ...reports.flatMap((report) => report.skipped)],
    files: reports.length,
  };
}

export function thresholdOf(args: Arguments<typeof SCOPE_FLAGS>): Threshold {
  return args.choice('fail-on', [...IMPACTS, 'never'], 'silent');
}

/** A skipped file fails the run at any threshold, since nobody knows what it holds. */
export function statusOf({ findings, skipped }: Pick<Outcome, 'findings' | 'skipped'>, threshold: Threshold): Status {
  const failing = threshold === 'never' ? [] : IMPACTS.slice(0, IMPACTS.indexOf(threshold) + 1);
  return skipped.length > 0 || findings.some(({ impact }) => failing.includes(impact)) ? 1 : 0;
}
