import { Checker } from '../../engine/check/checker';
import { UsageError } from '../../engine/model/errors';
import type { Finding } from '../../engine/model/finding';
import { absolutePath } from '../../engine/text/paths';
import { count } from '../../report/plain-text';
import { notInBaseline, writeBaseline } from '../../workspace/baseline';
import { githubReport } from '../formats/github';
import { jsonReport } from '../formats/json';
import { textReport } from '../formats/text';
import { resultOf, statusOf, type Status } from '../result';
import { openScope, type ScopeFlags } from '../scope';
import { print, warn } from '../terminal';

export interface CheckFlags extends ScopeFlags {
  readonly format: 'text' | 'json' | 'sarif' | 'github';
  readonly baseline?: string;
  readonly writeBaseline?: string;
}

export async function check(paths: readonly string[], flags: CheckFlags): Promise<Status> {
  const scope = await openScope(paths, flags);
  const { project, selection } = scope;
  const whole = resultOf(new Checker(project, selection).checkAll(scope.files), scope);
  if (flags.writeBaseline && statusOf(whole, 'never') === 2) {
    throw new UsageError(
      'The baseline was not written, since it would lose the findings of the files that were left out.',
    );
  }
  const result = { ...whole, findings: applyBaseline(whole.findings, flags) };

  if (flags.format === 'json') print(jsonReport(result, selection.earlier));
  else if (flags.format === 'github') print(githubReport(result));
  else if (flags.format === 'sarif') print(await (await import('../formats/sarif')).sarifReport(result, project));
  else print(textReport(result, project, { paths, plain: selection.next === true, rules: flags.rule }));
  return statusOf(result, flags.failOn);
}

function applyBaseline(findings: readonly Finding[], flags: CheckFlags): readonly Finding[] {
  const file = flags.baseline ?? flags.writeBaseline;
  if (file === undefined) return findings;
  if (flags.writeBaseline) writeBaseline(absolutePath(file), findings);
  const left = notInBaseline(findings, absolutePath(file));
  const known = count(findings.length - left.length, 'finding');
  warn(flags.writeBaseline ? `Recorded ${known} in ${file}.` : `Left out ${known} that ${file} records.`);
  return left;
}
