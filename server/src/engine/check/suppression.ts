import type { Catalog } from '../catalog/catalog';
import { UPGRADE_BLOCKED } from '../catalog/own-rules';
import { unlessSkipped } from '../model/errors';
import type { Finding } from '../model/finding';
import type { Fix } from '../model/fix';
import type { TextEdit } from '../text/edits';
import { snippet } from '../text/escape';
import { indentAt, lineEnd, lineStart, startsItsLine } from '../text/lines';
import { LineIndex } from '../text/positions';
import type { Span } from '../text/spans';
import { didYouMean } from '../text/suggest';
import type { HostedProject, HostedQuery } from './host';

/** One rule named in one comment. */
export interface Suppression {
  /** A rule's id, or `unchecked`. */
  readonly id: string;
  /** The rule id in the comment. */
  readonly span: Span;
  /** The comment's own line and the next line of code. Absent for the whole file. */
  readonly lines?: readonly [number, number];
}

export interface Misspelling {
  readonly span: Span;
  readonly message: string;
}

const UNCHECKED = 'unchecked';
const MARKER = /(?:#|\/\/|\/\*)[ \t]*breakwater:/;
const DIRECTIVE = /(?:#|\/\/|\/\*)[ \t]*breakwater:[ \t]*(\S*)[ \t]*([^\r\n]*?)(?:[ \t]+--|[ \t]*(?:\*\/|#|\/\/|$))/dm;

export function mayHaveSuppressions(text: string): boolean {
  return text.includes('breakwater:') && MARKER.test(text);
}

interface Directives {
  readonly suppressions: Suppression[];
  readonly misspellings: Misspelling[];
}

export function suppressionsIn(project: HostedProject, path: string, text: string): Directives {
  const { catalog, limits } = project.settings(path);
  return readSuppressions(text, project.editedLanguage(path).comments(path, text, limits), catalog);
}

export function readSuppressions(text: string, comments: readonly Span[], catalog: Catalog): Directives {
  const index = new LineIndex(text);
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
      if (canBeIgnored(id, catalog))
        suppressions.push({ id, span, lines: verb === 'ignore' ? [line, next] : undefined });
      else misspellings.push({ span, message: unknownRule(id, catalog) });
    }
  }
  return { suppressions, misspellings };
}

function canBeIgnored(id: string, catalog: Catalog): boolean {
  return id === UNCHECKED || id === UPGRADE_BLOCKED.id || catalog.rule(id) !== undefined;
}

function unknownRule(id: string, catalog: Catalog): string {
  const ids = [UNCHECKED, ...catalog.rules.map((rule) => rule.id)];
  return `There is no rule \`${id}\`.${didYouMean(id, ids)}`;
}

/** A comment covers its own line if the rule hits there, and otherwise the next. */
export function applySuppressions<T>(
  hits: readonly T[],
  suppressions: readonly Suppression[],
  placeOf: (hit: T) => { readonly id: string; readonly line: number },
): { kept: T[]; unused: Suppression[] } {
  const key = (id: string, line?: number): string => `${id} ${line ?? 'file'}`;
  const keysOf = (hit: T): string[] => {
    const { id, line } = placeOf(hit);
    return [key(id, line), key(id)];
  };
  const present = new Set(hits.flatMap(keysOf));
  const silenced = new Set<string>();
  const unused = suppressions.filter(({ id, lines }) => {
    const covered = (lines?.map((line) => key(id, line)) ?? [key(id)]).find((place) => present.has(place));
    if (covered) silenced.add(covered);
    return !covered;
  });
  return { kept: hits.filter((hit) => !keysOf(hit).some((place) => silenced.has(place))), unused };
}

/** The lines that `ignore unchecked` covers in a file. */
const acceptedLines: HostedQuery<readonly number[] | 'all'> = {
  keep: 'facts',
  compute(project, path) {
    const text = unlessSkipped(() => project.text(path)) ?? '';
    const all = mayHaveSuppressions(text) ? suppressionsIn(project, path, text).suppressions : [];
    const comments = all.filter(({ id }) => id === UNCHECKED);
    return comments.some(({ lines }) => !lines) ? 'all' : comments.flatMap(({ lines }) => lines ?? []);
  },
};

export function acceptsUnchecked(project: HostedProject, path: string, line: number): boolean {
  const lines = project.get(acceptedLines, path);
  return lines === 'all' || lines.includes(line);
}

/**
 * For an offset in a continued command or a block of text, where no comment can stand: the start of that command, and
 * then of each less indented line above, such as `run: >`.
 */
function enclosingLines(text: string, offset: number): number[] {
  const starts: number[] = [];
  let depth = Infinity;
  for (let start = lineStart(text, offset); ; start = lineStart(text, start - (text[start - 2] === '\r' ? 2 : 1))) {
    const indent = indentAt(text, start).length;
    const isContinued = /\\\r?\n$/.test(text.slice(Math.max(0, start - 3), start));
    if (!isContinued && indent < depth && start + indent < lineEnd(text, start)) {
      starts.push(start + indent);
      depth = indent;
    }
    if (start === 0 || depth === 0) return starts;
  }
}

/** Inserts the comment that silences a finding, if its file can hold one there. */
export function suppressionFix(project: HostedProject, finding: Finding, scope: 'line' | 'file'): Fix | undefined {
  const { path, rule } = finding;
  const text = project.text(path);
  if (text === undefined || !canBeIgnored(rule.id, project.settings(path).catalog)) return undefined;
  const comment = `breakwater: ${scope === 'line' ? 'ignore' : 'ignore-file'} ${rule.id} -- reason`;
  // The top of a file can be spoken for, by a `#!` line or a package comment, so both scopes go above the finding.
  const above = (offset: number): TextEdit | undefined =>
    project.editedLanguage(path).commentAbove(path, text, offset, comment);
  let edit = above(finding.span.start);
  for (const offset of edit || scope === 'line' ? [] : enclosingLines(text, finding.span.start)) edit ??= above(offset);
  if (!edit) return undefined;
  return {
    title: `Ignore ${rule.id} ${scope === 'line' ? 'on this line' : 'in this file'}`,
    safety: 'review',
    needsInput: true,
    edits: [{ ...edit, path, snippet: snippet(edit.text).replace('-- reason', () => '-- ${1:reason}') }],
  };
}
