import { Checker } from '../../engine/checker';
import { UsageError } from '../../engine/errors';
import { settle } from '../../engine/lazy';
import { count } from '../../report/plain-text';
import { enginePath } from '../../workspace/native-paths';
import { checkOnce } from '../../workspace/screen';
import { Arguments } from '../arguments';
import { outcomeOf, statusOf, thresholdOf, type Outcome } from '../outcome';
import type { Status } from '../run';
import { openScope, SCOPE_FLAGS, type Scope } from '../scope';
import { print, warn } from '../terminal';

const FLAGS = {
  ...SCOPE_FLAGS,
  since: 'value',
  format: 'value',
  baseline: 'value',
  'write-baseline': 'value',
} as const;
const FORMATS = ['text', 'json', 'sarif', 'github'] as const;

export async function check(words: readonly string[]): Promise<Status> {
  const args = new Arguments('check', words, FLAGS);
  const format = args.choice('format', FORMATS, 'text');
  const threshold = thresholdOf(args);
  if (args.has('baseline') && args.has('write-baseline'))
    throw new UsageError('Give --baseline or --write-baseline, not both.');

  const scope = await openScope(args, args.value('since'));
  let outcome = outcomeOf(await checkOnce(new Checker(scope.project, scope.selection), scope.disk, scope.files), scope);

  const baseline = args.value('baseline') ?? args.value('write-baseline');
  if (baseline !== undefined) {
    const { notInBaseline, writeBaseline } = await import('../../workspace/baseline');
    if (args.has('write-baseline')) writeBaseline(enginePath(baseline), outcome.findings);
    const findings = notInBaseline(outcome.findings, enginePath(baseline));
    const known = count(outcome.findings.length - findings.length, 'finding');
    warn(
      args.has('write-baseline') ? `Recorded ${known} in ${baseline}.` : `Left out ${known} that ${baseline} records.`,
    );
    outcome = { ...outcome, findings };
  }

  print(await render(format, outcome, scope, args.positionals));
  return statusOf(outcome, threshold);
}

async function render(
  format: (typeof FORMATS)[number],
  outcome: Outcome,
  scope: Scope,
  paths: string[],
): Promise<string> {
  const { project, selection } = scope;
  switch (format) {
    case 'text': {
      const { textReport } = await import('../formats/text');
      return settle(() => textReport(outcome, project, { paths, plain: selection.next === true }));
    }
    case 'json':
      return (await import('../formats/json')).jsonReport(outcome);
    case 'sarif':
      return (await import('../formats/sarif')).sarifReport(outcome, project);
    case 'github':
      return (await import('../formats/github')).githubReport(outcome);
  }
}
