import type { TextEdit } from '../../../engine/text/edits';
import { indentAt, lineEnd, lineEndingAt, lineStart } from '../../../engine/text/lines';
import type { Document } from '../syntax/document';
import { isBlockScalar, isEmpty, type MapEntry, type Mapping, type Node } from '../syntax/nodes';
import { quoteAt, writeScalar } from '../syntax/scalars';
import { leadingColumn } from '../syntax/spans';
import { CannotEdit, TEMPLATED_INDENT } from './fix';
import { colonOf, columnOf, extentOf, headEnd, indentStep, keyColumn, lineWriters } from './layout';

/** New content: the source text of a value, or keys with theirs. */
export type NewContent = string | { readonly [key: string]: NewContent };

/** How to write new entries so that they look like those of a mapping. */
export interface EntryStyle {
  readonly flow: boolean;
  /** Each entry has a line of its own. */
  readonly lines: boolean;
  /** The mark around keys. */
  readonly quote: string;
  readonly step: string;
}

export function styleOf(document: Document, mapping: Mapping): EntryStyle {
  const { text, json } = document.stream;
  const [first] = mapping.entries;
  const column = first && leadingColumn(text, first.start);
  const tabs = first !== undefined && text[first.start - 1] === '\t';
  return {
    flow: mapping.flow,
    lines: !mapping.flow || column !== undefined,
    quote: json ? '"' : quoteAt(text, first?.start ?? mapping.holder?.start ?? mapping.start),
    step: tabs ? '\t' : ' '.repeat(column === undefined && mapping.flow ? 2 : indentStep(document, mapping)),
  };
}

/** One entry as lines, the first of which starts at the margin. */
export function writeEntry(style: EntryStyle, key: string, content: NewContent): string[] {
  const head = `${writeScalar(key, style.quote)}:`;
  if (typeof content === 'string') return [`${head} ${content}`];
  const entries = Object.entries(content).map(([name, value]) => writeEntry(style, name, value));
  return nest(style, head, entries);
}

/** Puts entries under a key, which `head` holds with its colon. */
export function nest(style: EntryStyle, head: string, entries: readonly (readonly string[])[]): string[] {
  if (!style.lines) return [`${head} {${entries.map((lines) => lines.join(' ')).join(', ')}}`];
  const lines = entries.flatMap((entry, index) =>
    style.flow && index < entries.length - 1 ? withComma(entry) : entry,
  );
  const body = lines.map((line) => (line === '' ? line : style.step + line));
  return style.flow ? [`${head} {`, ...body, '}'] : [head, ...body];
}

export function withComma(lines: readonly string[]): string[] {
  return lines.map((line, index) => (index === lines.length - 1 ? `${line},` : line));
}

/** Joins lines for a place whose first line is already indented. */
export function joinAt(document: Document, offset: number, lines: readonly string[], column?: number): string {
  if (lines.length <= 1) return lines.join('');
  const { text } = document.stream;
  const own = column === undefined && leadingColumn(text, offset) !== undefined;
  const indent = own ? indentAt(text, offset) : ' '.repeat(column ?? columnOf(document, offset));
  const eol = lineEndingAt(text, offset);
  return lines.map((line, index) => (index === 0 || line === '' ? line : indent + line)).join(eol);
}

/** Adds an entry at the top of a mapping, ahead of any template block in it. */
export function insertEntry(document: Document, mapping: Mapping, lines: readonly string[]): TextEdit {
  const [first] = mapping.entries;
  if (first) colonOf(first);
  if (!mapping.flow && mapping.holder)
    return insertUnder(document, mapping.holder, lines, keyColumn(document, mapping));
  if (!first) return { start: mapping.start + 1, end: mapping.start + 1, text: lines.join(' ') };
  if (document.actionsIn(mapping.start, first.start).length > 0) {
    throw new CannotEdit('A template action comes before the first key of its mapping.');
  }
  const { start } = first;
  if (!styleOf(document, mapping).lines) return { start, end: start, text: `${lines.join(' ')}, ` };
  // The blank stands in for the old first key, which gets its indentation back that way.
  const text = joinAt(document, start, [...(mapping.flow ? withComma(lines) : lines), ' ']).slice(0, -1);
  return { start, end: start, text };
}

function insertUnder(document: Document, holder: MapEntry, lines: readonly string[], column: number): TextEdit {
  const head = headEnd(document, holder);
  const end = lineEnd(document.stream.text, head);
  if (document.actionsIn(head, end).some((action) => action.end > end || (action.blank && action.role === 'open'))) {
    throw new CannotEdit('A template block begins on the line of its parent.');
  }
  return { start: end, end, text: joinAt(document, head, ['', ...lines], column) };
}

/** Adds an entry to the value of another, be that a mapping, nothing yet, or lines that a template writes. */
export function insertBelow(
  document: Document,
  holder: MapEntry,
  write: (style: EntryStyle) => readonly string[],
): TextEdit {
  const { value } = holder;
  if (value.type === 'mapping') return insertEntry(document, value, write(styleOf(document, value)));
  if (!isEmpty(value) || holder.mapping.flow)
    throw new CannotEdit(`\`${holder.name ?? ''}\` is not written out as a mapping.`);
  const style = styleOf(document, holder.mapping);
  const [writer] = lineWriters(document, holder.start, extentOf(document, holder).end);
  const column = writer ? writer.column : columnOf(document, holder.start) + style.step.length;
  if (column === undefined) throw new CannotEdit(TEMPLATED_INDENT);
  return insertUnder(document, holder, write(style), column);
}

/** Adds an item to a list, ahead of one of its items. */
export function insertItemBefore(document: Document, item: Node, source: string): TextEdit {
  const { text } = document.stream;
  const { start } = item;
  if (item.parent?.type === 'sequence' && item.parent.flow) return { start, end: start, text: `${source}, ` };
  const lead = text.slice(lineStart(text, start), start);
  if (!/^ *- +$/.test(lead)) throw new CannotEdit('Its list item does not start a line.');
  return { start, end: start, text: source + lineEndingAt(text, start) + lead };
}

/** Replaces a scalar or an alias by other source text. */
export function replaceValue(node: Node, text: string): TextEdit {
  if (node.aliases?.length) throw new CannotEdit('Its value has an anchor that is used elsewhere.');
  if (isBlockScalar(node)) throw new CannotEdit('Its value is a block scalar.');
  return { start: node.start, end: node.end, text };
}

export function nestUnder(keys: readonly string[], value: NewContent): NewContent {
  return keys.reduceRight<NewContent>((content, key) => ({ [key]: content }), value);
}
