import type { HostedProject } from '../../engine/check/host';
import type { RootBump } from '../../engine/fix/bump';
import type { FixResult, HeldFix } from '../../engine/fix/request';
import { groupBy } from '../../engine/model/group-by';
import { byRoots, KEEP_THE_RUNBOOK, manualItemsSentence, type FixRunSummary } from '../../report/fix-summary';
import { breakwaterCommand } from '../../report/labels';
import { count, printable } from '../../report/plain-text';
import { describeHeld } from '../../report/roots';
import type { Invocation } from '../advice';
import type { RunResult } from '../result';
import { colour, display, location } from '../terminal';
import { adviceText, findingsText, skipsText, summary } from './text';
import { failingUncheckedText, uncheckedLine } from './unchecked';

export interface FixReportOptions {
  /** Nothing is written, and the diff is the result. */
  readonly preview: boolean;
  /** The files after the fixes. */
  readonly fixed: HostedProject;
  readonly invocation: Invocation;
  readonly run: FixRunSummary;
}

/** What it takes to roll out, then what is left, then what was done, then what to do next. */
export function fixReport(result: FixResult, outcome: RunResult, options: FixReportOptions): string {
  const { preview, fixed, invocation, run } = options;
  const { applied, files, held, heldBumps, bumps } = result;
  const [verb, raised] = preview ? ['Would fix', 'Would raise'] : ['Fixed', 'Raised'];
  const done =
    applied.length === 0 && files.length === 0
      ? 'No file was changed.'
      : `${verb} ${count(applied.length, 'finding')}, changing ${count(files.length, 'file')}.`;
  const raising = ({ fix, dependency, version }: RootBump): string[] =>
    fix.edits.length > 0 ? [`${raised} ${dependency.title} to ${version}.`] : [];
  const toRun = run.commands.map((line) => `  ${printable(line)}`);
  const plan = planCommand(run, options);
  const manualItems = run.manualItems ? `${manualItemsSentence(run.manualItems)} ` : '';
  const heldBack = new Set(held.map(({ finding }) => finding));
  return [
    ...rolloutText(run, plan, preview),
    ...(preview ? [] : findingsText(outcome.findings, fixed)),
    ...skipsText(outcome.skipped),
    ...failingUncheckedText(outcome),
    ...held.map((fix) => heldText(location(fix.finding?.path ?? '.', fix.finding?.range), fix)),
    ...heldBumps.map((bump) => heldText(location(bump.root.root), bump)),
    colour.bold(done),
    ...appliedText(result),
    ...run.assumptions.map((sentence) => colour.yellow(printable(sentence))),
    ...[...byRoots(bumps, raising, display), ...run.bumpNotes].map(printable),
    ...(toRun.length === 0 ? [] : [colour.bold('Run these yourself:'), ...toRun]),
    colour.bold(summary(outcome, preview ? ' would be left' : ' left')),
    ...adviceText(
      outcome.findings.filter((finding) => !heldBack.has(finding)),
      invocation,
    ),
    ...uncheckedLine(outcome),
    ...(run.manualItems === undefined ? [] : [`${manualItems}See the plan: ${plan}`]),
  ].join('\n');
}

function heldText(place: string, held: HeldFix): string {
  const { fix, outside } = held;
  const remedy = outside === undefined ? '' : ` Add ${display(outside)} to them.`;
  return `${colour.bold(place)}: ${colour.magenta('not applied')}: ${printable(`${fix.title}. ${describeHeld(held, display)}${remedy}`)}`;
}

function appliedText({ applied }: FixResult): string[] {
  const lines = applied.flatMap(({ fix, finding }) =>
    finding
      ? [
          `${location(finding.path)}: ${printable(fix.title)}${fix.safety === 'review' ? colour.yellow(' (review it)') : ''} ${colour.dim(`[${finding.rule.id}]`)}`,
        ]
      : [],
  );
  return [...groupBy(lines, (line) => line)]
    .map(([line, alike]) => `  ${line}${alike.length > 1 ? ` ×${alike.length}` : ''}`)
    .sort();
}

function rolloutText({ rollout, hasRunbookInPlan, runbook }: FixRunSummary, plan: string, preview: boolean): string[] {
  if (rollout.length === 0) return [];
  const isInPlan = preview ? hasRunbookInPlan || runbook.length > 0 : hasRunbookInPlan;
  const printed = preview ? [] : runbook;
  return [
    colour.bold('Rolling this out takes more than the edits:'),
    ...rollout.map(({ heading, text }) => `  ${colour.yellow(printable(`${heading}.`))} ${printable(text)}`),
    ...(isInPlan ? [`The runbook is in the plan: ${plan}`] : []),
    ...(isInPlan && !preview ? ['Once this is committed, give `--since` the commit before it.'] : []),
    ...(printed.length > 0 ? [colour.bold(KEEP_THE_RUNBOOK), ...printed.map(printable)] : []),
    '',
  ];
}

function planCommand({ showsAgainstHead, upgradesToPlan }: FixRunSummary, options: FixReportOptions): string {
  const { paths } = options.invocation;
  return printable(
    showsAgainstHead && !options.preview
      ? breakwaterCommand('plan', paths, [], ['--since HEAD'])
      : breakwaterCommand('plan', paths, upgradesToPlan, []),
  );
}
