import { InputError } from '../../engine/model/errors';
import type { FindingOutline, Skip } from '../../engine/model/finding';
import { groupBy } from '../../engine/model/group-by';
import type { Unchecked } from '../../engine/model/unchecked';
import type { Row, Severity, Step } from '../../protocol';
import { IMPACT_MEANINGS } from '../../report/labels';
import { count, listSome, printable } from '../../report/plain-text';
import { uncheckedGroups } from '../../report/unchecked';
import { compareSeverities, severityOf, skipRange, wholeLine } from '../diagnostics';
import type { ServerState } from '../server-state';

/** The rows that the view and a preview have in common. */

type Some<T> = readonly [T, ...T[]];

export interface RowWithChildren extends Row {
  readonly children?: readonly RowWithChildren[];
}

/** A row is plain text, where the marks around a name would only take room. */
export function plain(text: string): string {
  return printable(text).replaceAll('`', '');
}

function worstSeverity(findings: readonly FindingOutline[]): Severity {
  return [...new Set(findings.map(severityOf))].sort(compareSeverities)[0] ?? 'warning';
}

/** The findings of each rule, the worst first. */
export function byRule<F extends FindingOutline>(findings: readonly F[]): Some<F>[] {
  return [...groupBy(findings, ({ rule }) => rule.id).values()]
    .map((group) => ({ group, severity: worstSeverity(group), title: plain(group[0].rule.title) }))
    .sort((a, b) => compareSeverities(a.severity, b.severity) || a.title.localeCompare(b.title))
    .map(({ group }) => group);
}

export function ruleRow(findings: Some<FindingOutline>): Row {
  const [{ rule, impact }] = findings;
  return {
    id: rule.id,
    label: plain(rule.title),
    description: String(findings.length),
    tooltip: [rule.title, rule.message, `${impact}: ${IMPACT_MEANINGS[impact]}`, rule.id].map(plain).join('\n'),
    icon: worstSeverity(findings),
    state: 'collapsed',
  };
}

export function byPlace<F extends FindingOutline>(findings: readonly F[]): F[] {
  return findings.toSorted((a, b) => a.path.localeCompare(b.path) || a.range.start.line - b.range.start.line);
}

/** Two findings can share a place, as when an alias repeats an object, so the row goes by its position in the list. */
export function findingRow({ buffers, folders }: ServerState, finding: FindingOutline, index: number): Row {
  const { path, range, subject, message } = finding;
  return {
    id: String(index),
    label: printable(`${folders.display(path)}:${range.start.line}`),
    description: printable(subject),
    tooltip: plain(message),
    icon: 'go-to-file',
    location: { uri: buffers.address(path), range: buffers.toRange(path, range) },
  };
}

/** Steps that read the same in several roots share a row. */
export function bySameStep(steps: readonly Step[]): Some<Step>[] {
  return [...groupBy(steps, ({ title, timing }) => `${timing} ${title}`).values()];
}

export function stepRow(steps: Some<Step>): Row {
  const [{ title, timing, text, isCommand }] = steps;
  const roots = new Set(steps.map(({ root }) => root));
  // A command is shown exactly as it must be typed.
  const show = isCommand ? printable : plain;
  return {
    id: `${timing} ${title}`,
    label: show(title),
    description: [timing, roots.size > 1 && count(roots.size, 'root')].filter(Boolean).join(' · '),
    tooltip: [...new Set([title, text])].map(show).join('\n\n'),
    icon: isCommand ? 'terminal' : 'circle-large-outline',
  };
}

/** "Not checked", with each file that was skipped and each kind of the unchecked list. No row if there is neither. */
export function notCheckedRows(
  state: ServerState,
  skipped: readonly (Skip | InputError)[],
  unchecked: readonly Unchecked[],
): RowWithChildren[] {
  const groups = uncheckedGroups(unchecked);
  const parts = [...(skipped.length > 0 ? [count(skipped.length, 'file')] : []), ...groups.map(({ label }) => label)];
  if (parts.length === 0) return [];
  const children = [
    ...skipped.toSorted((a, b) => a.path.localeCompare(b.path)).map((why) => skipRow(state, why)),
    ...groups.map(({ kind, label, subjects, entries }): RowWithChildren => ({
      id: kind,
      label,
      description: printable(listSome(subjects, 3)),
      tooltip: printable(listSome(subjects, 20)),
      icon: 'question',
      state: 'collapsed',
      children: entries
        .toSorted((a, b) => a.path.localeCompare(b.path) || a.line - b.line)
        .map((entry, index) => uncheckedRow(state, entry, index)),
    })),
  ];
  const description = parts.join(', ');
  const tooltip = `${description} could not be checked in full, so there may be more findings.`;
  return [
    {
      id: 'not checked',
      label: 'Not checked',
      description,
      tooltip,
      icon: 'circle-slash',
      state: 'expanded',
      children,
    },
  ];
}

function skipRow({ buffers, folders }: ServerState, why: Skip | InputError): Row {
  const [reason, range] =
    why instanceof InputError ? [why.message, wholeLine(why.line)] : [why.reason, skipRange(why, buffers)];
  const location = { uri: buffers.address(why.path), range };
  const label = printable(folders.display(why.path));
  return { id: why.path, label, description: plain(reason), tooltip: plain(reason), icon: 'warning', location };
}

function uncheckedRow(
  { buffers, folders }: ServerState,
  { subject, path, line, reason }: Unchecked,
  index: number,
): Row {
  return {
    id: String(index),
    label: printable(`${folders.display(path)}:${line}`),
    description: printable(subject),
    tooltip: plain(reason),
    icon: 'information',
    location: { uri: buffers.address(path), range: wholeLine(line) },
  };
}
