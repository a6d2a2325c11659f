import { createHash } from 'node:crypto';
import type { ClientCapabilities, SnippetTextEdit, TextEdit, WorkspaceEdit } from 'vscode-languageserver';
import type { FileEdit, TextEdit as Splice } from '../../engine/text/edits';
import { escapeRegExp, snippet } from '../../engine/text/escape';
import { lineStart } from '../../engine/text/lines';
import { LineIndex } from '../../engine/text/positions';
import type { Buffers } from '../buffers';

export interface EditedFile {
  readonly path: string;
  readonly before: string;
  /** Sorted. */
  readonly changes: readonly Splice[];
}

const SPACES = /[ \t]+/g;

export function digestOf(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}

/** Converts the changes of one file to the protocol's edits. */
export function textEditConverter({ path, before }: EditedFile, buffers: Buffers): (change: Splice) => TextEdit {
  const index = new LineIndex(before);
  // A position cannot lie between the two characters of a CRLF, so such an edit takes in both.
  const splitsLineEnd = (offset: number): number => Number(before[offset - 1] === '\r' && before[offset] === '\n');
  return ({ start, end, text }) => {
    const [back, ahead] = [splitsLineEnd(start), splitsLineEnd(end)];
    const range = buffers.toRange(path, index.range({ start: start - back, end: end + ahead }));
    return { range, newText: '\r'.repeat(back) + text + '\n'.repeat(ahead) };
  };
}

/** Puts an edit's tab stops into snippet text. Tidying may have realigned the edit, so the text's spacing is kept. */
function withTabStops(text: string, edit: FileEdit): string {
  const words = snippet(edit.text).trim().split(SPACES);
  const match = [...text.matchAll(new RegExp(words.map(escapeRegExp).join('[ \\t]+'), 'g'))].at(-1);
  if (!match) return text;
  const withStops = (edit.snippet ?? '').trim();
  const gaps = match[0].match(SPACES) ?? [];
  const hasSameGaps = withStops.match(SPACES)?.length === gaps.length;
  const aligned = hasSameGaps ? withStops.replace(SPACES, () => gaps.shift() ?? ' ') : withStops;
  return text.slice(0, match.index) + aligned + text.slice(match.index + match[0].length);
}

/**
 * An editor indents a snippet's later lines by the white space before its start, and treats every edit beside a
 * snippet as one. So each change becomes a snippet that starts in the first column, with the others on its line.
 */
function toSnippets({ before, changes }: EditedFile, snippets: readonly FileEdit[]): Splice[] {
  const lines: { start: number; end: number; text: string }[] = [];
  for (const { start, end, text } of changes) {
    const [last, column1] = [lines.at(-1), lineStart(before, start)];
    if (last && column1 <= last.end)
      Object.assign(last, { end, text: last.text + before.slice(last.end, start) + text });
    else lines.push({ start: column1, end, text: before.slice(column1, start) + text });
  }
  return lines.map(({ start, end, text }) => {
    const within = snippets.filter((edit) => start <= edit.start && edit.end <= end);
    return { start, end, text: within.reduce(withTabStops, snippet(text)) };
  });
}

/** `snippets` are a fix's own edits, whose tab stops are passed on to a client that can place its cursor. */
export function toWorkspaceEdit(
  files: readonly EditedFile[],
  buffers: Buffers,
  client: ClientCapabilities,
  snippets: readonly FileEdit[] = [],
): WorkspaceEdit {
  const { documentChanges, snippetEditSupport } = client.workspace?.workspaceEdit ?? {};
  const plainEdits = (file: EditedFile): TextEdit[] => file.changes.map(textEditConverter(file, buffers));
  if (!documentChanges)
    return { changes: Object.fromEntries(files.map((file) => [buffers.address(file.path), plainEdits(file)])) };
  return {
    documentChanges: files.map((file) => {
      const textDocument = { uri: buffers.address(file.path), version: buffers.get(file.path)?.version ?? null };
      const own = snippets.filter((edit) => edit.path === file.path && edit.snippet !== undefined);
      if (!snippetEditSupport || own.length === 0) return { textDocument, edits: plainEdits(file) };
      const edits = plainEdits({ ...file, changes: toSnippets(file, own) }).map(
        ({ range, newText }): SnippetTextEdit => ({ range, snippet: { kind: 'snippet', value: newText } }),
      );
      return { textDocument, edits };
    }),
  };
}
