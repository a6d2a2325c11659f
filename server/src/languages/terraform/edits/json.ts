import type { TextEdit } from '../../../engine/text/edits';
import { indentAt, lineEndingAt, startsItsLine } from '../../../engine/text/lines';
import type { Span } from '../../../engine/text/spans';
import type { Block, Document } from '../syntax/model';
import { writeScalar } from '../syntax/strings';
import type { Item, Value } from './items';

export function jsonValue(value: Value): string {
  return 'code' in value ? JSON.stringify(`\${${value.code}}`) : writeScalar(value.literal);
}

export function replaceJson(document: Document, old: Span, items: readonly Item[]): TextEdit[] {
  if (items.length === 0) return [withoutListEntry(document.text, old)];
  return [{ start: old.start, end: old.end, text: properties(items, styleAt(document, old.start)) }];
}

export function insertJson(document: Document, holder: Block, items: readonly Item[]): TextEdit[] {
  const { text } = document;
  const last = holder.attributes.at(-1);
  if (!last) {
    const rest = text.slice(holder.open + 1, holder.end - 1).trim() === '' ? '' : ',';
    return [{ start: holder.open, end: holder.open + 1, text: `{${properties(items, undefined)}${rest}` }];
  }
  // Taking in the last character makes this wait for a fix that removes that property, and the comma with it.
  const style = styleAt(document, last.start);
  const start = last.end - 1;
  return [{ start, end: last.end, text: `${text.charAt(start)},${gap(style)}${properties(items, style)}` }];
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
type Style = { readonly indent: string; readonly unit: string; readonly eol: string } | undefined;

function styleAt({ text }: Document, offset: number): Style {
  if (!startsItsLine(text, offset)) return undefined;
  const unit = /\n([ \t]+)"/.exec(text)?.[1] ?? '  ';
  return { indent: indentAt(text, offset), unit, eol: lineEndingAt(text, offset) };
}

function gap(style: Style): string {
  return style ? style.eol + style.indent : ' ';
}

function properties(items: readonly Item[], style: Style): string {
  return items.map((item) => property(item, style)).join(`,${gap(style)}`);
}

function property(item: Item, style: Style): string {
  const key = `${JSON.stringify(item.name)}: `;
  if ('value' in item) return key + jsonValue(item.value);
  const [label, ...labels] = item.labels ?? [];
  const items = label === undefined ? item.items : [{ name: label, labels, items: item.items }];
  if (items.length === 0) return `${key}{}`;
  const inner = style && { ...style, indent: style.indent + style.unit };
  return `${key}{${gap(inner)}${properties(items, inner)}${gap(style)}}`;
}
