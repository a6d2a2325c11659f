import type { TextEdit } from '../../../engine/text/edits';
import { lineEnd, lineStart, nextLineStart } from '../../../engine/text/lines';
import type { Span } from '../../../engine/text/spans';
import { withTemplateComments } from '../syntax/comments';
import type { Document } from '../syntax/document';
import { isEmpty, type MapEntry, type Mapping, type Node } from '../syntax/nodes';
import { firstFrom, leadingColumn, skip, spanAround, startingIn } from '../syntax/spans';
import type { TemplateAction } from '../syntax/template';
import { ACROSS_BRANCHES, CannotEdit, IN_PATH, TEMPLATED_INDENT } from './fix';

/** Where things lie in the text, as far as edits need to know. */

const TRIVIA = /(?:\s+|#.*)*/y;
const PROPERTIES = /(?:[ \t]+[&!]\S*)*/y;

export function columnOf({ stream }: Document, offset: number): number {
  return leadingColumn(stream.masked, offset) ?? offset - lineStart(stream.masked, offset);
}

/** The column of a block mapping's keys. */
export function keyColumn(document: Document, mapping: Mapping): number {
  return columnOf(document, mapping.entries[0]?.start ?? mapping.start);
}

/** The start of the next thing that is not white space, a comment or a line of template actions. */
export function nextToken(document: Document, offset: number): number {
  return Math.min(skip(TRIVIA, document.stream.masked, offset), Math.max(offset, document.end));
}

/** Whether an entry is a step in the path of a patch or a replacement. Only those are in flow style without braces. */
export function isPathStep(entry: MapEntry): boolean {
  return entry.colon === undefined && entry.mapping.flow && entry.mapping.start === entry.start;
}

export function colonOf(entry: MapEntry): number {
  if (isPathStep(entry)) throw new CannotEdit(IN_PATH);
  if (entry.colon === undefined) throw new CannotEdit('Its key is not written as a plain `key: value`.');
  return entry.colon;
}

/** The offset after an entry's colon, anchor and tag. */
export function headEnd({ stream }: Document, entry: MapEntry): number {
  return skip(PROPERTIES, stream.masked, colonOf(entry));
}

/** How far the author indents a nested mapping, judging by the nearest one around. */
export function indentStep(document: Document, mapping: Mapping): number {
  const { masked } = document.stream;
  for (let node: Node | undefined = mapping; node; node = node.parent) {
    const first = node.type === 'mapping' ? node.entries[0] : undefined;
    const inner = first && leadingColumn(masked, first.start);
    if (inner === undefined || !node.holder) continue;
    const step = inner - columnOf(document, node.holder.start);
    if (step > 0) return step;
  }
  const child = mapping.entries.find(({ value }) => value.type === 'mapping')?.value;
  return child?.type === 'mapping' && !mapping.holder ? indentStep(document, { ...child, parent: undefined }) : 2;
}

/** The actions in a range that write whole lines. */
export function lineWriters(document: Document, start: number, end: number): TemplateAction[] {
  return document.actionsIn(start, end).filter((action) => action.blank && action.role === 'output');
}

/** Whether a mapping may have keys that are not written in it. */
export function isOpen(document: Document, mapping: Mapping): boolean {
  const isUnknown = ({ name, value }: MapEntry): boolean =>
    name === undefined || (name === '<<' && (value.type === 'scalar' || (value.type === 'alias' && !value.target)));
  if (mapping.entries.some(isUnknown)) return true;
  if (document.stream.actions.length === 0) return false;
  if (mapping.flow) return lineWriters(document, mapping.start, mapping.end).length > 0;
  const column = keyColumn(document, mapping);
  const writers = lineWriters(document, mapping.holder?.start ?? mapping.start, nextToken(document, mapping.end));
  return writers.some((action) => (action.column ?? column) === column);
}

/** An entry with all of its value: the lines that template actions write under it, and the `end` of each block in it. */
export function extentOf(document: Document, entry: MapEntry): Span {
  const { actions } = document.stream;
  let end = Math.max(entry.end, colonOf(entry));
  if (actions.length === 0) return { start: entry.start, end };

  const limit = nextToken(document, end);
  let depth = 0;
  let unfinished = false;
  for (let index = firstFrom(actions, entry.start); index < actions.length; index++) {
    const action = actions[index];
    if (!action || action.start >= limit) break;
    const inside = action.start < entry.end;
    if (depth === 0 && (action.role === 'else' || action.role === 'end')) {
      if (inside) throw new CannotEdit(ACROSS_BRANCHES);
      break;
    }
    if (!inside && action.role === 'output' && !writesUnder(document, entry, action)) break;
    if (action.role === 'open') depth++;
    if (action.role === 'end') depth--;
    if (inside || action.role === 'output') unfinished = true;
    if (unfinished && depth === 0) [end, unfinished] = [Math.max(end, action.end), false];
  }
  if (unfinished) throw new CannotEdit(ACROSS_BRANCHES);
  return { start: entry.start, end };
}

function writesUnder(document: Document, entry: MapEntry, action: TemplateAction): boolean {
  const { value } = entry;
  if (entry.mapping.flow || value.type === 'alias' || ('flow' in value && value.flow)) return false;
  const column = columnOf(document, entry.start);
  if (action.column !== undefined && action.column !== column) return action.column > column;
  if (isEmpty(value)) return true;
  // A list's dashes may stand in the same column as its key.
  if (value.type === 'scalar' || (value.type === 'mapping' && action.column !== undefined)) return false;
  throw new CannotEdit('A template action follows it, and may write more of its value.');
}

/** The YAML and template comments that start in a range, as written. */
export function commentsIn(document: Document, start: number, end: number): string[] {
  const comments = startingIn(document.tree.comments, start, end);
  return withTemplateComments(comments, document.actionsIn(start, end)).map((span) => document.source(span));
}

/** Moves the lines after the one at `start`, up to the one at `end`, right or left. */
export function shiftLines(document: Document, start: number, end: number, by: number): TextEdit[] {
  const { text, actions } = document.stream;
  if (by === 0 || !text.slice(start, end).includes('\n')) return [];
  requireMovable(document, start, end);
  const edits: TextEdit[] = [];
  for (let line = nextLineStart(text, start); line < end; line = nextLineStart(text, line)) {
    if (line === lineEnd(text, line) || spanAround(actions, line)) continue;
    const blanks = skip(/[ \t]*/y, text, line) - line;
    if (by > 0) edits.push({ start: line, end: line, text: (text[line] === '\t' ? '\t' : ' ').repeat(by) });
    else if (blanks > 0) edits.push({ start: line, end: line + Math.min(blanks, -by), text: '' });
  }
  return edits;
}

export function requireMovable(document: Document, start: number, end: number): void {
  if (!isMovable(document, start, end)) throw new CannotEdit(TEMPLATED_INDENT);
}

/** Whether the lines of a range can be indented differently, which those that a template writes cannot. */
export function isMovable(document: Document, start: number, end: number): boolean {
  return lineWriters(document, start, end).length === 0;
}
