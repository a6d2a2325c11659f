import type { HostedProject } from '../../engine/check/host';
import { secretsIn } from '../../engine/check/secrets';
import { unlessSkipped } from '../../engine/model/errors';
import type { Finding, Skip } from '../../engine/model/finding';
import { groupBy } from '../../engine/model/group-by';
import { IMPACTS, type Impact } from '../../engine/model/rule';
import { LineIndex } from '../../engine/text/positions';
import { commandLine, describeFix } from '../../report/labels';
import { count, printable } from '../../report/plain-text';
import { describeRoots, isShared, listRoots, rootsInTheWay } from '../../report/roots';
import { advice, type Invocation } from '../advice';
import type { RunResult } from '../result';
import { colour, display, location } from '../terminal';
import { frame, type Source } from './frame';
import { failingUncheckedText, uncheckedLine } from './unchecked';

const PAINT: Readonly<Record<Impact, (text: string) => string>> = {
  breaks: colour.red,
  silent: colour.yellow,
  note: colour.cyan,
};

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
  const waitsFor = rootsInTheWay(finding);
  const waiting = new Set(waitsFor.map(({ root }) => root));
  const waitsForAll = finding.roots.every(({ root }) => waiting.has(root));
  const extras: [string, string][] = [
    ...(isShared(finding) && !waitsForAll ? [['used by', listRoots(finding.roots, display)] as [string, string]] : []),
    ...fixes.map((fix, position): [string, string] => [position === 0 ? 'fix' : ' or', describeFix(fix, rule)]),
    ...(waitsFor.length > 0 ? [['waits for', describeRoots(waitsFor, display)] as [string, string]] : []),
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

export function summary({ findings, skipped, unchecked, files }: RunResult, left = ''): string {
  const partial = new Set(skipped.map(({ path }) => path)).size;
  const caveat = partial === 0 ? '' : ` ${count(partial, 'file was', 'files were')} skipped, in whole or in part.`;
  if (findings.length > 0) {
    return `${describeCounts(findings)}${left} in ${new Set(findings.map(({ path }) => path)).size} of ${count(files, 'file')}.${caveat}`;
  }
  if (partial > 0) return `The check is incomplete.${caveat} Nothing was found in the rest.`;
  return files === 0
    ? 'Nothing was checked: there are no files of a kind that Breakwater reads.'
    : `No findings${left} in ${count(files, 'file')}${unchecked.length > 0 ? ', but not everything could be checked' : ''}.`;
}

export function adviceText(findings: readonly Finding[], invocation: Invocation): string[] {
  return advice(findings, invocation).map((line) => `  ${printable(line)}`);
}

export function textReport(outcome: RunResult, project: HostedProject, invocation: Invocation): string {
  return [
    ...findingsText(outcome.findings, project),
    ...skipsText(outcome.skipped),
    ...failingUncheckedText(outcome),
    colour.bold(summary(outcome)),
    ...adviceText(outcome.findings, invocation),
    ...uncheckedLine(outcome),
  ].join('\n');
}
