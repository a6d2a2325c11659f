import type { Catalog } from '../catalog/catalog';
import type { Finding } from '../model/finding';
import type { Fix } from '../model/fix';
import type { Rule } from '../model/rule';
import { snippet } from '../text/escape';
import { startsItsLine } from '../text/lines';
import type { LineIndex } from '../text/positions';
import type { Span } from '../text/spans';
import { didYouMean } from '../text/suggest';
import type { HostedProject } from './host';

/** One rule named in one comment. */
export interface Suppression {
  readonly rule: Rule;
  /** The rule id in the comment. */
  readonly span: Span;
  /** The comment's own line and the next line of code. Absent for the whole file. */
  readonly lines?: readonly [number, number];
}

export interface Misspelling {
  readonly span: Span;
  readonly message: string;
}

const MARKER = /(?:#|\/\/|\/\*)[ \t]*breakwater:/;
const DIRECTIVE = /(?:#|\/\/|\/\*)[ \t]*breakwater:[ \t]*(\S*)[ \t]*([^\r\n]*?)(?:[ \t]+--|[ \t]*(?:\*\/|#|\/\/|$))/dm;

export function mayHaveSuppressions(text: string): boolean {
  return text.includes('breakwater:') && MARKER.test(text);
}

export function readSuppressions(
  text: string,
  comments: readonly Span[],
  index: LineIndex,
  catalog: Catalog,
): { suppressions: Suppression[]; misspellings: Misspelling[] } {
  const commentLines = new Set(
    comments.filter(({ start }) => startsItsLine(text, start)).map(({ start }) => index.position(start).line),
  );
  const suppressions: Suppression[] = [];
  const misspellings: Misspelling[] = [];

  for (const comment of comments) {
    const match = DIRECTIVE.exec(text.slice(comment.start, comment.end));
    const [, verbAt, namesAt] = match?.indices ?? [];
    if (!match || !verbAt || !namesAt) continue;
    const [, verb = '', names = ''] = match;
    const verbSpan = { start: comment.start + verbAt[0], end: comment.start + verbAt[1] };
    if (verb !== 'ignore' && verb !== 'ignore-file') {
      // Prose may start with the product's name too, so only a near miss counts as an attempt.
      const hint = didYouMean(verb, ['ignore', 'ignore-file']);
      if (hint || /^(ignore|disable|skip)/.test(verb)) {
        misspellings.push({ span: verbSpan, message: `\`${verb}\` is not \`ignore\` or \`ignore-file\`.${hint}` });
      }
      continue;
    }
    if (names === '' || names.startsWith('--')) {
      misspellings.push({ span: verbSpan, message: 'This comment names no rule, so it silences nothing.' });
      continue;
    }

    const line = index.position(comment.start).line;
    let next = line + 1;
    while (commentLines.has(next)) next++;
    // Only a comma continues the list, so a reason without its `--` is not read as rules.
    const list = /^[^\s,]+(?:\s*,\s*[^\s,]+)*/.exec(names)?.[0] ?? '';
    for (const { 0: id, index: offset } of list.matchAll(/[^\s,]+/g)) {
      const start = comment.start + namesAt[0] + offset;
      const span = { start, end: start + id.length };
      const rule = catalog.rule(id);
      if (rule) suppressions.push({ rule, span, lines: verb === 'ignore' ? [line, next] : undefined });
      else misspellings.push({ span, message: unknownRule(id, catalog) });
    }
  }
  return { suppressions, misspellings };
}

function unknownRule(id: string, catalog: Catalog): string {
  const ids = catalog.rules.map((rule) => rule.id);
  return `There is no rule \`${id}\`.${didYouMean(id, ids)}`;
}

/** A comment covers its own line if the rule hits there, and otherwise the next. */
export function applySuppressions<T extends { readonly rule: Rule; readonly line: number }>(
  hits: readonly T[],
  suppressions: readonly Suppression[],
): { kept: T[]; unused: Suppression[] } {
  const key = (rule: Rule, line?: number): string => `${rule.id} ${line ?? 'file'}`;
  const present = new Set(hits.flatMap(({ rule, line }) => [key(rule, line), key(rule)]));
  const silenced = new Set<string>();
  const unused = suppressions.filter(({ rule, lines }) => {
    const covered = (lines?.map((line) => key(rule, line)) ?? [key(rule)]).find((place) => present.has(place));
    if (covered) silenced.add(covered);
    return !covered;
  });
  return { kept: hits.filter(({ rule, line }) => !silenced.has(key(rule, line)) && !silenced.has(key(rule))), unused };
}

/** Inserts the comment that silences a finding, if its file can hold one there. */
export function suppressionFix(project: HostedProject, finding: Finding, scope: 'line' | 'file'): Fix | undefined {
  const { path, rule } = finding;
  const text = project.text(path);
  if (text === undefined || !project.settings(path).catalog.rule(rule.id)) return undefined;
  const comment = `breakwater: ${scope === 'line' ? 'ignore' : 'ignore-file'} ${rule.id} -- reason`;
  // The top of a file can be spoken for, by a `#!` line or a package comment, so both scopes go above the finding.
  const edit = project.editedLanguage(path).commentAbove(path, text, finding.span.start, comment);
  if (!edit) return undefined;
  return {
    title: `Ignore ${rule.id} ${scope === 'line' ? 'on this line' : 'in this file'}`,
    safety: 'review',
    needsInput: true,
    edits: [{ ...edit, path, snippet: snippet(edit.text).replace('-- reason', () => '-- ${1:reason}') }],
  };
}
