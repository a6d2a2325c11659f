import type { TextEdit } from '../../../engine/text/edits';
import { lineEnd, lineEndingAt, lineStart, nextLineStart } from '../../../engine/text/lines';
import type { Span } from '../../../engine/text/spans';
import type { Document } from '../syntax/document';
import { descendants, holdsAnchor, isBlockScalar, type MapEntry, type Node } from '../syntax/nodes';
import { firstFrom, leadingColumn, skip } from '../syntax/spans';
import { branchAt } from '../syntax/template';
import { CannotEdit, type DocumentChange } from './fix';
import { joinAt } from './insert';
import { columnOf, commentsIn, extentOf, headEnd, isOpen, nextToken } from './layout';

const MAY_EMPTY = 'the template may then leave its parent null';

/** Deletes an entry and keeps its comments. */
export function removeEntry(document: Document, entry: MapEntry): DocumentChange {
  const extent = extentOf(document, entry);
  if (document.actionsIn(extent.start, extent.end).some((action) => action.role === 'assignment')) {
    throw new CannotEdit('It sets a template variable.');
  }
  const change = takeOut(document, entry, true);
  return { ...change, edits: [...handOverAnchors(document, entry), ...change.edits] };
}

/**
 * Takes an entry's text out of its mapping, which is never left as null: in a patch, null deletes.
 * With `keepComments` off, the caller has carried them elsewhere.
 */
export function takeOut(document: Document, entry: MapEntry, keepComments: boolean): DocumentChange {
  const { stream } = document;
  const { mapping } = entry;
  const extent = extentOf(document, entry);
  if (mapping.flow) return { edits: cutFromFlow(document, entry, extent) };
  const isAlone = mapping.entries.length === 1;
  if (isAlone && !mapping.holder) return { edits: emptyItem(document, entry, extent, keepComments) };

  const edits = cutLines(document, entry, extent, keepComments);
  if (isAlone && mapping.holder) {
    if (isOpen(document, mapping)) return { edits, risk: MAY_EMPTY };
    const head = headEnd(document, mapping.holder);
    return { edits: [{ start: head, end: head, text: ' {}' }, ...edits] };
  }
  const always = branchAt(stream, mapping.holder?.start ?? mapping.start);
  const isAlways = ({ start }: MapEntry): boolean => branchAt(stream, start) === always;
  const mayEmpty = isAlways(entry) && !mapping.entries.some((other) => other !== entry && isAlways(other));
  // Deleting the first entry claims the last, so that the fixes of one pass cannot together empty the mapping.
  const claims = entry.index === 0 ? mapping.entries.slice(-1).map(({ key }) => key) : [];
  return { edits, claims, risk: mayEmpty ? MAY_EMPTY : undefined };
}

/** Deletes the lines of an item of a block list, and keeps its comments. */
export function removeItem(document: Document, item: Node): DocumentChange {
  const { text } = document.stream;
  const list = item.parent;
  const start = lineStart(text, item.start);
  const margin = /^( *)- +$/.exec(text.slice(start, item.start))?.[1];
  const end = lineEnd(text, item.end);
  const plain = !holdsAnchor(item) && !document.actionsIn(start, end).some(({ blank }) => blank);
  if (list?.type !== 'sequence' || list.flow || margin === undefined || !plain) {
    throw new CannotEdit('It is not a plain item of a block list. Delete it by hand.');
  }
  const comments = commentsIn(document, start, end);
  const kept = comments.length > 0 ? margin + joinAt(document, start, comments, margin.length) : '';
  const edit = { start, end: kept ? end : nextLineStart(text, end), text: kept };
  // Two fixes in one pass could each count on the other's item to stay.
  return { edits: [edit], claims: [{ start: list.start, end: list.end }] };
}

function emptyItem(document: Document, entry: MapEntry, extent: Span, keepComments: boolean): TextEdit[] {
  if (isOpen(document, entry.mapping)) throw new CannotEdit('It is the only key written in its list item.');
  const [start, end] = [extent.start, endOfLastLine(document, extent.end)];
  const comments = keepComments ? commentsIn(document, start, end) : [];
  return [{ start, end, text: comments.length > 0 ? `{} ${joinAt(document, start, comments)}` : '{}' }];
}

function endOfLastLine(document: Document, offset: number): number {
  const end = lineEnd(document.stream.text, offset);
  if (document.actionsIn(offset, end).some(({ role, blank }) => blank && role !== 'comment')) {
    throw new CannotEdit('A template block begins or ends on its line.');
  }
  return end;
}

/** An anchor that is deleted moves to its first alias. */
function handOverAnchors(document: Document, entry: MapEntry): TextEdit[] {
  return descendants(entry.value).flatMap((node) => {
    const heir = node.aliases?.find((alias) => alias.start >= entry.end);
    if (!heir) return [];
    const source = document.source(node);
    const portable =
      node.type === 'scalar' ? node.style === 'quoted' || /^[\w./-]+$/.test(source) : 'flow' in node && node.flow;
    const simple = !/[\n&*]/.test(source) && !(node.type === 'scalar' && node.opaque && node.style === 'plain');
    const { stream } = document;
    if (!heir.parent || !portable || !simple || branchAt(stream, heir.start) !== branchAt(stream, node.start)) {
      throw new CannotEdit('It holds an anchor that is used elsewhere.');
    }
    return { start: heir.start, end: heir.end, text: `&${document.source(heir).slice(1)} ${source}` };
  });
}

/** Deletes the lines of a span that begins at a key of a block mapping. */
export function cutLines(document: Document, entry: MapEntry, extent: Span, keepComments: boolean): TextEdit[] {
  const { text } = document.stream;
  const { start, end: last } = keepComments ? withEmptiedBlock(document, extent) : extent;
  const end = endOfLastLine(document, last);
  const column = columnOf(document, entry.start);
  const comments = keepComments ? commentsIn(document, start, end) : [];
  const kept = joinAt(document, start, comments, column);

  if (leadingColumn(text, start) !== undefined) {
    const from = lineStart(text, start);
    if (kept) return [{ start: from, end, text: ' '.repeat(column) + kept }];
    // A file without a final newline stays so, unless that newline is part of a block scalar above.
    const above = entry.mapping.entries[entry.index - 1];
    const joined = end === text.length && from > 0 && !(above && descendants(above.value).some(isBlockScalar));
    return [{ start: joined ? lineEnd(text, from - 1) : from, end: nextLineStart(text, end), text: '' }];
  }

  // It is the first key of a list item, on the line of the dash.
  if (kept) return [{ start, end, text: kept }];
  const next = entry.mapping.entries[entry.index + 1];
  if (next && text.slice(end, next.start).trim() === '') return [{ start, end: next.start, text: '' }];
  return [{ start: text[start - 1] === ' ' ? start - 1 : start, end, text: '' }];
}

/** Widens an extent to an `if` or `with` that holds nothing else. */
function withEmptiedBlock({ stream }: Document, extent: Span): Span {
  const { text, actions } = stream;
  const opener = actions[firstFrom(actions, extent.start) - 1];
  const closer = actions[firstFrom(actions, extent.end)];
  if (opener?.role !== 'open' || closer?.role !== 'end' || !opener.blank || !closer.blank) return extent;
  const [before, after] = [text.slice(opener.start, extent.start), text.slice(extent.end, closer.start)];
  const wraps = skip(/\s*/y, text, opener.end) === extent.start && /^[ \t]*(?:#.*)?\s*$/.test(after);
  // Trimming to the right joins lines, so taking such an action away changes its neighbours.
  const plain = /^\{\{-?\s*(?:if|with)\b/.test(before) && !text.startsWith('-}}', closer.end - 3);
  const ownLines =
    leadingColumn(text, opener.start) !== undefined && text.slice(closer.end, lineEnd(text, closer.end)).trim() === '';
  return wraps && plain && ownLines ? { start: opener.start, end: closer.end } : extent;
}

function cutFromFlow(document: Document, entry: MapEntry, extent: Span): TextEdit[] {
  const { text, masked } = document.stream;
  const { mapping } = entry;
  const previous = mapping.entries[entry.index - 1];
  const after = nextToken(document, extent.end);
  let { start, end } = extent;
  const edits: TextEdit[] = [];
  if (masked[after] === ',') end = after + 1;
  else if (previous) {
    const comma = nextToken(document, previous.end);
    if (commentsIn(document, comma, start).length === 0) start = comma;
    else edits.push({ start: comma, end: comma + 1, text: '' });
  }
  if (document.actionsIn(mapping.start, mapping.end).some(({ blank }) => blank)) {
    throw new CannotEdit('Template actions decide which commas its mapping needs.');
  }

  const comments = commentsIn(document, start, end);
  if (comments.length > 0) {
    const newline = lineEndingAt(text, start) + ' '.repeat(columnOf(document, entry.start));
    return [...edits, { start, end, text: comments.map((comment) => ` ${comment}${newline}`).join('') }];
  }
  if (mapping.entries.length === 1 && commentsIn(document, mapping.start, mapping.end).length === 0) {
    return [{ start: mapping.start + 1, end: mapping.end - 1, text: '' }];
  }
  if (start !== entry.start) return [{ start, end, text: '' }];
  const column = leadingColumn(text, start);
  const rest = skip(/[ \t]*/y, text, end);
  const ownLines = column !== undefined && /[\r\n]/.test(text.charAt(rest));
  const cut = ownLines ? { start: start - column, end: nextLineStart(text, rest) } : { start, end: rest };
  return [...edits, { ...cut, text: '' }];
}
