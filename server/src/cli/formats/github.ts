import { IMPACTS, type Impact } from '../../engine/model/rule';
import { lineRange, type Range } from '../../engine/text/positions';
import { describeFix } from '../../report/labels';
import { printable } from '../../report/plain-text';
import { describeUnchecked } from '../../report/unchecked';
import type { RunResult } from '../result';
import { display, location } from '../terminal';
import { summary } from './text';

const LEVELS: Readonly<Record<Impact, string>> = { breaks: 'error', silent: 'warning', note: 'notice' };

function data(text: string): string {
  return printable(text.replaceAll('%', '%25').replaceAll('\r', '%0D').replaceAll('\n', '%0A'));
}

function property(text: string): string {
  return data(text).replaceAll(':', '%3A').replaceAll(',', '%2C');
}

function annotation(level: string, title: string, path: string, range: Range | undefined, message: string): string {
  const lines = range ? `,line=${range.start.line},endLine=${range.end.line}` : '';
  // GitHub refuses columns on an annotation of several lines.
  const columns =
    range && range.start.line === range.end.line ? `,col=${range.start.column},endColumn=${range.end.column}` : '';
  // GitHub shows only ten annotations of a level, and its log hides the properties, so the message names the place too.
  return `::${level} file=${property(display(path))}${lines}${columns},title=${property(title)}::${data(`${location(path, range)}: ${message}`)}`;
}

/** Workflow commands for GitHub Actions, worst first. */
export function githubReport(outcome: RunResult): string {
  const findings = outcome.findings.toSorted((a, b) => IMPACTS.indexOf(a.impact) - IMPACTS.indexOf(b.impact));
  const failing = new Set(outcome.failingUnchecked);
  const passing = outcome.unchecked.filter((entry) => !failing.has(entry));
  return [
    ...outcome.skipped.map(({ path, range, reason }) =>
      annotation('error', 'Breakwater skipped this file', path, range, reason),
    ),
    ...outcome.failingUnchecked.map((entry) =>
      annotation(
        'error',
        'Breakwater could not check this',
        entry.path,
        lineRange(entry.line),
        `\`${entry.subject}\`: ${entry.reason}`,
      ),
    ),
    ...(passing.length === 0 ? [] : [`::notice title=Not checked by Breakwater::${data(describeUnchecked(passing))}`]),
    ...findings.map(({ rule, impact, path, range, message, fixes: [fix] }) =>
      annotation(LEVELS[impact], rule.id, path, range, fix ? `${message}\nFix: ${describeFix(fix, rule)}` : message),
    ),
    summary(outcome),
  ].join('\n');
}
