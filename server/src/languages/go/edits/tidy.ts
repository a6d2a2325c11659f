import type { Rewrite } from '../../../engine/check/language';
import { EditLog, type TaggedEdit } from '../../../engine/text/edit-log';
import type { TextEdit } from '../../../engine/text/edits';
import { indentAt, lineEndingAt, nextLineStart } from '../../../engine/text/lines';
import type { Span } from '../../../engine/text/spans';
import { GoFile, type Declaration } from '../syntax/file';
import { spansOverlapping } from '../syntax/outline';
import { align } from './alignment';
import { GoEdits } from './go-edits';
import { isUsed } from './imports';

/** Gives a pass of edits what gofmt and the compiler would ask for. Each step sees the result of the one before. */
export function tidy({ path, before, after, edits, limits }: Rewrite): readonly TextEdit[] {
  const original = new GoFile(path, before, limits);
  // Where the old code is not lined up as expected, it is either not formatted or formatted by a rule unknown here.
  const wasFormatted = touchedBy(original, edits).every((declaration) => align(declaration).length === 0);
  const steps: ((file: GoFile, changes: readonly Span[]) => TextEdit[])[] = [
    (file) => withoutOrphanedImports(original, file),
    withoutEmptyGroups,
    withoutSpareLines,
    withLongFunctionsBroken,
    (file, changes) => (wasFormatted ? touchedBy(file, changes).flatMap(align) : []),
  ];

  let file = new GoFile(path, after, limits);
  let own = new EditLog<never>(after);
  let all = new EditLog<never>(before).with(withoutTags(edits));
  for (const step of steps) {
    const more = withoutTags(step(file, all.spans));
    if (more.length === 0) continue;
    own = own.with(more);
    all = all.with(more);
    file = new GoFile(path, own.after, limits);
  }
  return own.changes;
}

function withoutTags(edits: readonly TextEdit[]): TaggedEdit<never>[] {
  return edits.map((edit) => ({ ...edit, fixes: [] }));
}

export function touchedBy(file: GoFile, changes: readonly Span[]): Declaration[] {
  const near = ({ start, end }: Span): Declaration[] =>
    spansOverlapping(file.declarations, { start: start - 1, end: end + 1 });
  return [...new Set(changes.flatMap(near))];
}

function withoutOrphanedImports(original: GoFile, file: GoFile): TextEdit[] {
  const removals = new GoEdits();
  for (const each of file.imports) {
    const earlier = original.imports.find(({ path, alias }) => path === each.path && alias === each.alias);
    if (isUsed(file, each) || (earlier && !isUsed(original, earlier))) continue;
    removals.removeSpec(file.nodeAt(each.start)?.closest('import_spec'));
  }
  return removals.finish();
}

function withoutEmptyGroups(file: GoFile, changes: readonly Span[]): TextEdit[] {
  const removals = new GoEdits();
  for (const declaration of touchedBy(file, changes)) {
    const [node] = /^(var|import)\s*\(\s*\)$/.test(file.withoutComments(declaration)) ? declaration.nodes : [];
    if (node) removals.remove(node);
  }
  return removals.finish();
}

/** Where lines were deleted, two blank lines can meet, or one can be left at the edge of a group or of the file. */
function withoutSpareLines(file: GoFile, changes: readonly Span[]): TextEdit[] {
  const { text } = file;
  const edits = new Map<number, TextEdit>();
  for (const change of changes.filter(({ start, end }) => start === end || text.slice(start, end).trim() === '')) {
    let { start, end } = change;
    while (start > 0 && ' \t\r\n'.includes(text.charAt(start - 1))) start--;
    while (end < text.length && ' \t\r\n'.includes(text.charAt(end))) end++;
    const breaks = text.slice(start, end).split('\n').length - 1;
    const allowed = end === text.length || text[start - 1] === '(' || text[end] === ')' ? 1 : 2;
    if (breaks <= allowed || !file.isCode(text.indexOf('\n', start))) continue;
    const from = allowed === 1 ? nextLineStart(text, start) : nextLineStart(text, nextLineStart(text, start));
    edits.set(from, { start: from, end: text.lastIndexOf('\n', end - 1) + 1, text: '' });
  }
  return [...edits.values()];
}

/** gofmt leaves a function on one line only up to this length. */
const ONE_LINE_FUNCTION = 100;

function withLongFunctionsBroken(file: GoFile, changes: readonly Span[]): TextEdit[] {
  const edits = new Map<number, TextEdit>();
  for (const change of changes) {
    const owner = file.nodeAt(change.start)?.enclosingFunction;
    const body = owner?.child('body');
    const [first] = body?.children ?? [];
    if (!owner || !body || !first || body.isMultiline || file.commentsIn(body).length > 0) continue;
    // gofmt counts neither the braces nor the spaces around them, and for a declaration it counts one more.
    const length = Buffer.byteLength(owner.text) - 5 + Number(owner.type !== 'func_literal');
    if (length <= ONE_LINE_FUNCTION) continue;
    const line = lineEndingAt(file.text, body.start) + indentAt(file.text, body.start);
    let start = body.start + 1;
    for (const statement of body.children) {
      edits.set(start, { start, end: statement.start, text: `${line}\t` });
      start = statement.end;
    }
    edits.set(start, { start, end: body.end - 1, text: line });
  }
  return [...edits.values()];
}
