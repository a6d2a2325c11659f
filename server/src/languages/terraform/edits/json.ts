import type { TextEdit } from '../../../engine/text/edits';
import { indentAt, lineEndingAt, startsItsLine } from '../../../engine/text/lines';
import type { Span } from '../../../engine/text/spans';
import { writeScalar } from '../syntax/strings';
import type { Block, Document } from '../syntax/tree';
import type { NewItem, NewValue } from './items';

export function jsonValue(value: NewValue): string {
  return 'code' in value ? JSON.stringify(`\${${value.code}}`) : writeScalar(value.literal);
}

export function replaceJson(document: Document, old: Span, items: readonly NewItem[]): TextEdit[] {
  if (items.length === 0) return [withoutListEntry(document.text, old)];
  return [{ start: old.start, end: old.end, text: properties(items, indentationAt(document, old.start)) }];
}

export function insertJson(document: Document, holder: Block, items: readonly NewItem[]): TextEdit[] {
  const { text } = document;
  const last = [...holder.attributes.values()].at(-1);
  if (!last) {
    const rest = text.slice(holder.open + 1, holder.end - 1).trim() === '' ? '' : ',';
    return [{ start: holder.open, end: holder.open + 1, text: `{${properties(items, undefined)}${rest}` }];
  }
  // The edit takes in the last character so that it overlaps any fix that removes that property.
  // The two then go in separate passes, and no comma is left without a property before it.
  const layout = indentationAt(document, last.start);
  const start = last.end - 1;
  return [{ start, end: last.end, text: `${text.charAt(start)},${gap(layout)}${properties(items, layout)}` }];
}

/** Removes an entry of a list or an object with one of the commas beside it. */
export function withoutListEntry(text: string, entry: Span): TextEdit {
  const following = /\s*,\s*/y;
  following.lastIndex = entry.end;
  if (following.test(text)) return { start: entry.start, end: following.lastIndex, text: '' };
  let start = entry.start;
  while (/\s/.test(text[start - 1] ?? '')) start--;
  return { start: text[start - 1] === ',' ? start - 1 : start, end: entry.end, text: '' };
}

/** Absent for JSON that is written on one line. */
type Indentation = { readonly indent: string; readonly unit: string; readonly eol: string } | undefined;

function indentationAt({ text }: Document, offset: number): Indentation {
  if (!startsItsLine(text, offset)) return undefined;
  const unit = /\n([ \t]+)"/.exec(text)?.[1] ?? '  ';
  return { indent: indentAt(text, offset), unit, eol: lineEndingAt(text, offset) };
}

function gap(layout: Indentation): string {
  return layout ? layout.eol + layout.indent : ' ';
}

function properties(items: readonly NewItem[], layout: Indentation): string {
  return items.map((item) => property(item, layout)).join(`,${gap(layout)}`);
}

function property(item: NewItem, layout: Indentation): string {
  const key = `${JSON.stringify(item.name)}: `;
  if ('value' in item) return key + jsonValue(item.value);
  const [label, ...labels] = item.labels ?? [];
  const items = label === undefined ? item.items : [{ name: label, labels, items: item.items }];
  if (items.length === 0) return `${key}{}`;
  const inner = layout && { ...layout, indent: layout.indent + layout.unit };
  return `${key}{${gap(inner)}${properties(items, inner)}${gap(layout)}}`;
}
