import { createHash } from 'node:crypto';
import type { ClientCapabilities, SnippetTextEdit, TextEdit, WorkspaceEdit } from 'vscode-languageserver';
import { applyEdits, type FileEdit, type TextEdit as Splice } from '../../engine/text/edits';
import { lineStart } from '../../engine/text/lines';
import { LineIndex } from '../../engine/text/positions';
import type { Span } from '../../engine/text/spans';
import type { Buffers } from '../buffers';

export interface EditedFile {
  readonly path: string;
  readonly before: string;
  /** Sorted. */
  readonly changes: readonly Splice[];
}

export function digestOf(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}

/** A position cannot lie between the two characters of a CRLF. */
function aroundLineEnds(before: string, { start, end, text }: Splice): Splice {
  const splits = (offset: number): number => Number(before[offset - 1] === '\r' && before[offset] === '\n');
  const [back, ahead] = [splits(start), splits(end)];
  return { start: start - back, end: end + ahead, text: '\r'.repeat(back) + text + '\n'.repeat(ahead) };
}

/** One edit for each change, in order. */
export function toTextEdits({ path, before, changes }: EditedFile, buffers: Buffers): TextEdit[] {
  const index = new LineIndex(before);
  return changes
    .map((change) => aroundLineEnds(before, change))
    .map((change) => ({ range: buffers.toRange(path, index.range(change)), newText: change.text }));
}

/**
 * An editor indents a snippet's later lines by the white space before its start, and treats every edit beside a
 * snippet as one. So each edit is made to start in the first column.
 */
function toSnippetEdits(file: EditedFile, blanks: readonly FileEdit[], buffers: Buffers): SnippetTextEdit[] {
  const runs: { start: number; end: number; changes: Splice[] }[] = [];
  for (const change of file.changes) {
    const run = runs.at(-1);
    const start = lineStart(file.before, change.start);
    if (run && start <= run.end) Object.assign(run, { end: change.end, changes: [...run.changes, change] });
    else runs.push({ start, end: change.end, changes: [change] });
  }
  const escape = (text: string): string => text.replace(/[\\$}]/g, '\\$&');
  const within = (run: Span, edit: Span): boolean => run.start <= edit.start && edit.end <= run.end;
  const changes = runs.map((run) => {
    const shifted = run.changes.map((change) => ({
      ...change,
      start: change.start - run.start,
      end: change.end - run.start,
    }));
    let text = escape(applyEdits(file.before.slice(run.start, run.end), shifted));
    for (const blank of blanks.filter((edit) => within(run, edit))) {
      // Tidying may have realigned the text, so its white space is matched loosely and kept.
      const words = escape(blank.text)
        .trim()
        .split(/[ \t]+/);
      const pattern = new RegExp(words.map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')).join('[ \\t]+'), 'g');
      const match = [...text.matchAll(pattern)].at(-1);
      const snippet = (blank.snippet ?? '').trim();
      const gaps = match?.[0].match(/[ \t]+/g) ?? [];
      if (!match) continue;
      const alike = snippet.match(/[ \t]+/g)?.length === gaps.length;
      const aligned = alike ? snippet.replace(/[ \t]+/g, () => gaps.shift() ?? ' ') : snippet;
      text = text.slice(0, match.index) + aligned + text.slice(match.index + match[0].length);
    }
    return { start: run.start, end: run.end, text };
  });
  return toTextEdits({ ...file, changes }, buffers).map(({ range, newText }) => ({
    range,
    snippet: { kind: 'snippet', value: newText },
  }));
}

/** `blanks` are a fix's own edits. Those with tab stops become snippets, where the client can place its cursor. */
export function toWorkspaceEdit(
  files: readonly EditedFile[],
  buffers: Buffers,
  client: ClientCapabilities,
  blanks: readonly FileEdit[] = [],
): WorkspaceEdit {
  const { documentChanges, snippetEditSupport } = client.workspace?.workspaceEdit ?? {};
  if (!documentChanges) {
    return {
      changes: Object.fromEntries(files.map((file) => [buffers.address(file.path), toTextEdits(file, buffers)])),
    };
  }
  return {
    documentChanges: files.map((file) => {
      const own = blanks.filter(({ path, snippet }) => path === file.path && snippet !== undefined);
      return {
        textDocument: { uri: buffers.address(file.path), version: buffers.get(file.path)?.version ?? null },
        edits: snippetEditSupport && own.length > 0 ? toSnippetEdits(file, own, buffers) : toTextEdits(file, buffers),
      };
    }),
  };
}
