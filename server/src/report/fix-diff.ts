import { structuredPatch } from 'diff';
import { HostedProject } from '../engine/check/host';
import { maskSecrets, secretsIn } from '../engine/check/secrets';
import type { Finding } from '../engine/model/finding';
import { pathsOf, type Fix } from '../engine/model/fix';
import { overlay } from '../engine/queries/snapshot';
import { applyEdits, spansAfter, type TextEdit } from '../engine/text/edits';
import { escapeRegExp } from '../engine/text/escape';
import { mergeSpans, type Span } from '../engine/text/spans';
import { code, codeBlock } from './markdown';
import { count, listSome } from './plain-text';

const MOST_LINES = 14;
const LONGEST_LINE = 120;
const MOST_EDITS = 200;

/** What a finding's first fix does to its file, as Markdown. Undefined if there is none that can be shown. */
export function fixDiff(
  project: HostedProject,
  finding: Finding,
  display: (path: string) => string,
): string | undefined {
  const {
    path,
    fixes: [fix],
  } = finding;
  if (!fix) return undefined;
  const paths = pathsOf(fix);
  const shown = paths.includes(path) ? path : paths[0];
  const texts = shown === undefined ? undefined : maskedTexts(project, fix, shown);
  const lines = texts ? changedLines(...texts) : [];
  if (shown === undefined || lines.length === 0) return undefined;

  const rest = lines.length > MOST_LINES ? [`… and ${count(lines.length - MOST_LINES, 'more line')}`] : [];
  const others = paths.filter((other) => other !== shown).map((other) => code(display(other)));
  return [
    ...(shown === path ? [] : [`In ${code(display(shown))}:`]),
    codeBlock('diff', [...lines.slice(0, MOST_LINES), ...rest]),
    ...(others.length > 0 ? [`It also edits ${listSome(others, 3)}.`] : []),
  ].join('\n\n');
}

/** A file before and after a fix. Undefined if the fix may copy a secret in a spelling that cannot be found again. */
function maskedTexts(project: HostedProject, fix: Fix, path: string): [before: string, after: string] | undefined {
  const before = project.text(path) ?? '';
  const edits = fix.edits.filter((edit) => edit.path === path);
  const after = applyEdits(before, edits);
  const valueOf = (file: string, { start, end }: Span): string =>
    (project.text(file) ?? '').slice(start, end).replace(/^["']|["']$/g, '');
  const replaced = fix.edits.flatMap((edit) =>
    secretsIn(project, edit.path)
      .filter(({ start, end }) => edit.start < end && start < edit.end)
      .map((secret) => valueOf(edit.path, secret)),
  );
  const writesText = edits.some(({ text }) => text.trim() !== '');
  if (writesText && replaced.some((value) => /["'\\\n]/.test(value))) return undefined;

  // A secret that a fix moves may land under a key that does not look like a secret's.
  const values = pathsOf(fix).flatMap((file) => secretsIn(project, file).map((secret) => valueOf(file, secret)));
  const copies = spansAfter(edits).flatMap(({ start, end }) =>
    values.filter(Boolean).flatMap((value) =>
      [...after.slice(start, end).matchAll(new RegExp(escapeRegExp(value), 'g'))].map(({ index }) => ({
        start: start + index,
        end: start + index + value.length,
      })),
    ),
  );
  const fixed = new HostedProject(overlay(project.snapshot, new Map([[path, after]])), project.host);
  const kept = untouchedSecrets(secretsIn(project, path), edits);
  const secretsAfter = mergeSpans([...secretsIn(fixed, path), ...kept, ...copies].map((span) => ({ ...span, path })));
  return [
    maskSecrets(before, { start: 0, end: before.length }, secretsIn(project, path)),
    maskSecrets(after, { start: 0, end: after.length }, secretsAfter),
  ];
}

/** Where the secrets lie after the edits. One whose key is renamed is no less secret. */
function untouchedSecrets(secrets: readonly Span[], edits: readonly TextEdit[]): Span[] {
  const moved = (offset: number): number =>
    edits.reduce((sum, { start, end, text }) => (end <= offset ? sum + text.length - (end - start) : sum), offset);
  return secrets
    .filter((secret) => !edits.some(({ start, end }) => start <= secret.start && secret.end <= end))
    .map(({ start, end }) => ({ start: moved(start), end: moved(end - 1) + 1 }));
}

/** The lines of a diff with one line of context, less the indentation that they all have. */
function changedLines(before: string, after: string): string[] {
  const options = { context: 1, stripTrailingCr: true, maxEditLength: MOST_EDITS };
  const hunks = structuredPatch('', '', before, after, undefined, undefined, options)?.hunks ?? [];
  const parts = hunks.map(({ lines }) =>
    lines
      .filter((line) => !line.startsWith('\\') && line.trim() !== '')
      .map((line) => line.replaceAll('\t', '  ').trimEnd()),
  );
  const indents = parts.flat().map((line) => line.slice(1).search(/\S/));
  const shared = Math.min(...indents.filter((width) => width >= 0));
  const shorten = (line: string): string => {
    const text = `${line.charAt(0)} ${line.slice(1 + shared)}`;
    return text.length > LONGEST_LINE ? `${text.slice(0, LONGEST_LINE)}…` : text;
  };
  return parts.flatMap((lines, index) => [...(index > 0 ? ['…'] : []), ...lines.map(shorten)]);
}
