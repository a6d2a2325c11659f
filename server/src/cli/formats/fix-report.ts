import type { HostedProject } from '../../engine/check/host';
import type { RootBump } from '../../engine/fix/bump';
import type { FixResult, HeldFix } from '../../engine/fix/request';
import { groupBy } from '../../engine/model/group-by';
import { laterVersion, shortVersion } from '../../engine/model/version';
import { commandLine, upgradeTitle } from '../../report/labels';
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
}

const NAMED_MODULES = 5;

/** What is left, then what was done, then what to do next. */
export function fixReport(
  result: FixResult,
  outcome: RunResult,
  { preview, fixed, invocation }: FixReportOptions,
): string {
  const { applied, files, held, heldBumps, bumps } = result;
  const [verb, raised] = preview ? ['Would fix', 'Would raise'] : ['Fixed', 'Raised'];
  const done =
    applied.length === 0 && files.length === 0
      ? 'No file was changed.'
      : `${verb} ${count(applied.length, 'finding')}, changing ${count(files.length, 'file')}.`;
  const commands = [
    ...applied.flatMap(({ finding }) => finding?.commands ?? []),
    ...bumps.flatMap((bump) => bump.commands),
  ];
  const toRun = [...new Set(commands.map((command) => `  ${printable(commandLine(command, display))}`))];
  const heldBack = new Set(held.map(({ finding }) => finding));
  return [
    ...(preview ? [] : findingsText(outcome.findings, fixed)),
    ...skipsText(outcome.skipped),
    ...failingUncheckedText(outcome),
    ...held.map((fix) => heldText(location(fix.finding?.path ?? '.', fix.finding?.range), fix)),
    ...heldBumps.map((bump) => heldText(location(bump.root.root), bump)),
    colour.bold(done),
    ...appliedText(result),
    ...(bumps.length === 0 ? assumptionsText(result) : []),
    ...bumpsText(bumps, raised),
    ...deployFirstText(bumps),
    ...(toRun.length === 0 ? [] : [colour.bold('Run these yourself:'), ...toRun]),
    colour.bold(summary(outcome, preview ? ' would be left' : ' left')),
    ...adviceText(
      outcome.findings.filter((finding) => !heldBack.has(finding)),
      invocation,
    ),
    ...uncheckedLine(outcome),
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

/** Naming an upgrade lets its fixes through where no version is known. The user should know what they now need. */
function assumptionsText({ applied }: FixResult): string[] {
  const needs = applied.flatMap(({ fix: { validFrom }, finding }) =>
    validFrom && finding && finding.roots.some(({ minimum }) => minimum === undefined)
      ? [{ validFrom, ...finding.rule.upgrade.dependency }]
      : [],
  );
  return [...groupBy(needs, ({ title }) => title)].map(([title, alike]) => {
    const version = shortVersion(alike.map(({ validFrom }) => validFrom).reduce(laterVersion));
    return colour.yellow(
      printable(`Some files now need ${title} ${version} or later, and nothing says which version they run on.`),
    );
  });
}

function bumpsText(bumps: readonly RootBump[], verb: string): string[] {
  const statements = bumps.flatMap((bump) => {
    const raising = bump.fix.edits.length > 0 ? [`${verb} ${bump.dependency.title} to ${bump.version}.`] : [];
    return [...raising, ...bump.notes].map((text) => ({ text, module: display(bump.root.root) }));
  });
  return [...groupBy(statements, ({ text }) => text)].map(([text, alike]) => {
    const names = alike.slice(0, NAMED_MODULES).map(({ module }) => module);
    const more = alike.length > NAMED_MODULES ? ` and ${alike.length - NAMED_MODULES} more` : '';
    return printable(`In ${names.join(', ')}${more}: ${text}`);
  });
}

/** The files can take several steps at once, but what is deployed sometimes cannot. */
function deployFirstText(bumps: readonly RootBump[]): string[] {
  const steps = new Set(bumps.flatMap(({ passes }) => passes));
  return [...steps].flatMap((step) =>
    step.deployBeforeNext
      ? [
          `${colour.yellow(printable(`Roll out ${upgradeTitle(step)} on the way:`))} ${printable(step.deployBeforeNext.replace(/\s+/g, ' '))}`,
        ]
      : [],
  );
}
