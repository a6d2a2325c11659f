import type { HostedProject } from '../../engine/check/host';
import { secretsIn } from '../../engine/check/secrets';
import { unlessSkipped } from '../../engine/model/errors';
import type { Finding, Skip } from '../../engine/model/finding';
import { groupBy } from '../../engine/model/group-by';
import { IMPACTS, type Impact } from '../../engine/model/rule';
import { LineIndex, type Range } from '../../engine/text/positions';
import { commandLine, describeFix } from '../../report/labels';
import { count, printable } from '../../report/plain-text';
import { advice, type Invocation } from '../advice';
import type { RunResult } from '../result';
import { colour, display } from '../terminal';
import { frame, type Source } from './frame';

const PAINT: Readonly<Record<Impact, (text: string) => string>> = {
  breaks: colour.red,
  silent: colour.yellow,
  note: colour.cyan,
};

export function location(path: string, range?: Range): string {
  // A CI runner would read a line that starts with `::` as a command.
  const name = printable(display(path)).replace(/^\s*::/, './$&');
  return range ? `${name}:${range.start.line}:${range.start.column}` : name;
}

/** `project` holds the text that the findings are about. */
export function findingsText(findings: readonly Finding[], project: HostedProject): string[] {
  return [...groupBy(findings, ({ path }) => path)].flatMap(([path, inFile]) => {
    const text = unlessSkipped(() => project.text(path)) ?? '';
    const source = { text, lines: new LineIndex(text), secrets: secretsIn(project, path) };
    return inFile.map((finding) => findingText(finding, source));
  });
}

function findingText(finding: Finding, source: Source): string {
  const { rule, impact, range, fixes, noFix, commands } = finding;
  const extras: [string, string][] = [
    ...fixes.map((fix, position): [string, string] => [position === 0 ? 'fix' : ' or', describeFix(fix, rule)]),
    ...(noFix ? [['no fix', noFix] as [string, string]] : []),
    ...commands.map((command): [string, string] => ['run', commandLine(command, display)]),
  ];
  return [
    `${colour.bold(location(finding.path, range))}: ${PAINT[impact](impact)}: ${printable(finding.message)} ${colour.dim(`[${rule.id}]`)}`,
    ...frame(finding, source, PAINT[impact]),
    ...extras.map(([label, text]) => `  ${colour.green(`${label}:`)} ${printable(text)}`),
    '',
  ].join('\n');
}

export function skipsText(skipped: readonly Skip[]): string[] {
  const lines = skipped.map(
    ({ path, range, reason }) =>
      `${colour.bold(location(path, range))}: ${colour.magenta('skipped')}: ${printable(reason)}`,
  );
  return lines.length === 0 ? [] : [...lines, ''];
}

/** "3 findings (2 breaks, 1 silent)" */
function describeCounts(findings: readonly Finding[]): string {
  const byImpact = groupBy(findings, ({ impact }) => impact);
  const parts = IMPACTS.filter((impact) => byImpact.has(impact)).map(
    (impact) => `${byImpact.get(impact)?.length ?? 0} ${impact}`,
  );
  return `${count(findings.length, 'finding')} (${parts.join(', ')})`;
}

export function summary({ findings, skipped, files }: RunResult, left = ''): string {
  const unchecked = new Set(skipped.map(({ path }) => path)).size;
  const caveat = unchecked === 0 ? '' : ` ${count(unchecked, 'file was', 'files were')} skipped, in whole or in part.`;
  if (findings.length > 0) {
    return `${describeCounts(findings)}${left} in ${new Set(findings.map(({ path }) => path)).size} of ${count(files, 'file')}.${caveat}`;
  }
  if (unchecked > 0) return `The check is incomplete.${caveat} Nothing was found in the rest.`;
  return files === 0
    ? 'Nothing was checked: there are no files of a kind that Breakwater reads.'
    : `No findings${left} in ${count(files, 'file')}.`;
}

export function adviceText(findings: readonly Finding[], invocation: Invocation): string[] {
  return advice(findings, invocation).map((line) => `  ${printable(line)}`);
}

export function textReport(outcome: RunResult, project: HostedProject, invocation: Invocation): string {
  return [
    ...findingsText(outcome.findings, project),
    ...skipsText(outcome.skipped),
    colour.bold(summary(outcome)),
    ...adviceText(outcome.findings, invocation),
  ].join('\n');
}
