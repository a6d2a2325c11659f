import type { TextEdit } from '../../../engine/text/edits';
import { lineEnd } from '../../../engine/text/lines';
import type { Span } from '../../../engine/text/spans';
import type { Document } from '../syntax/document';
import { allMembers, isEmpty, MERGE_KEY, resolveAlias, type MapEntry, type Mapping } from '../syntax/nodes';
import { writeScalar } from '../syntax/scalars';
import { leadingColumn, skip } from '../syntax/spans';
import { areAlternatives } from '../syntax/template';
import { ACROSS_BRANCHES, CannotEdit, SHARED, TEMPLATED_INDENT, type DocumentChange } from './fix';
import { joinAt, styleOf } from './insert';
import {
  colonOf,
  columnOf,
  commentsIn,
  extentOf,
  headEnd,
  isMovable,
  isPathStep,
  keyColumn,
  nextToken,
  requireMovable,
  shiftLines,
} from './layout';
import { cutLines, removeEntry } from './remove';

/** The entry of that name which would be rendered together with `beside`. */
export function rivalOf(document: Document, mapping: Mapping, name: string, beside: MapEntry): MapEntry | undefined {
  const isRival = (entry: MapEntry): boolean =>
    entry !== beside && entry.name === name && !areAlternatives(document.stream, entry.start, beside.start);
  return allMembers(mapping).find(({ entry }) => isRival(entry))?.entry;
}

export function renameKey(document: Document, entry: MapEntry, name: string): TextEdit {
  const bare = entry.colon !== undefined && entry.key.start === entry.start && name !== MERGE_KEY;
  if (document.source(entry.key) !== entry.name) throw new CannotEdit('Its key is written with escapes.');
  return { ...entry.key, text: bare ? writeScalar(name) : name };
}

/** Turns `old: value` into `a: {b: value}` where it stands, for the keys `a` and `b`. */
export function wrapEntry(document: Document, entry: MapEntry, keys: readonly string[]): DocumentChange {
  const style = styleOf(document, entry.mapping);
  const { end } = extentOf(document, entry);
  const colon = colonOf(entry);
  if (document.actionsIn(entry.start, colon).length > 0) throw new CannotEdit('A template block begins on its line.');
  const heads = keys.map((key) => `${writeScalar(key, style.quote)}:`);
  const depth = keys.length - 1;
  const { holder, start } = entry.mapping;
  // Lines that another fix added would miss the shift, and another fix might create the same outer key.
  const claims = [{ start: entry.start, end }, holder?.key ?? { start, end: start + 1 }];
  const head = { start: entry.start, end: colon };
  if (!style.lines) {
    const closers = { start: end, end, text: '}'.repeat(depth) };
    return { edits: [{ ...head, text: heads.join(' {') }, closers], claims };
  }
  const opening = heads.map((key, level) => style.step.repeat(level) + key + (style.flow && level < depth ? ' {' : ''));
  const closing = heads.slice(1).map((_, level) => `${style.step.repeat(depth - level - 1)}}`);
  const edits = [
    { ...head, text: joinAt(document, entry.start, opening) },
    ...shiftLines(document, entry.start, end, depth * style.step.length),
    ...(style.flow ? [{ start: end, end, text: joinAt(document, entry.start, ['', ...closing]) }] : []),
  ];
  return { edits, claims };
}

/** Puts the entries of an entry's mapping in its own place. */
export function inlineEntry(document: Document, entry: MapEntry): DocumentChange {
  const { value, mapping } = entry;
  const [step] = value.type === 'mapping' ? value.entries : [];
  if (step && isPathStep(step) && step.start === entry.end + 1) {
    return { edits: [{ start: entry.start, end: step.start, text: '' }] };
  }
  const extent = extentOf(document, entry);
  const inner = resolveAlias(value);
  if (inner.type === 'mapping' ? inner.entries.length === 0 : isEmpty(value) && extent.end === entry.end) {
    return removeEntry(document, entry);
  }
  if (inner.type !== 'mapping' && !isEmpty(value))
    throw new CannotEdit(`\`${entry.name ?? ''}\` is not written out as a mapping.`);
  for (const { entry: child } of inner.type === 'mapping' ? allMembers(inner) : []) {
    const rival = child.name !== undefined && rivalOf(document, mapping, child.name, entry);
    if (rival) throw new CannotEdit(`\`${child.name}\` is set both inside and beside \`${entry.name ?? ''}\`.`);
  }
  const merges = (owner: Mapping): boolean => owner.entries.some(({ name }) => name === MERGE_KEY);
  if (value.type === 'alias' || value.aliases || (inner.type === 'mapping' && merges(inner) && merges(mapping))) {
    // A merge key inlines the mapping and leaves it whole for its other users.
    if (merges(mapping) || entry.key.start !== entry.start) throw new CannotEdit(SHARED);
    return { edits: [renameKey(document, entry, MERGE_KEY)] };
  }
  // Lines that another fix added meanwhile would miss the shift.
  const claims = [{ start: mapping.holder?.start ?? mapping.start, end: Math.max(mapping.end, extent.end) }];
  if (value.type !== 'mapping' || !value.flow) return { edits: outdent(document, entry, extent), claims };
  return { edits: mapping.flow ? unbrace(document, entry, value) : spreadFlow(document, entry, value), claims };
}

function outdent(document: Document, entry: MapEntry, extent: Span): TextEdit[] {
  const { text } = document.stream;
  const { value, mapping } = entry;
  const head = { start: entry.start, end: headEnd(document, entry) };
  const beside = document.actionsIn(head.start, lineEnd(text, head.end));
  if (beside.some(({ blank, role }) => role !== 'comment' && (blank || role !== 'output'))) {
    throw new CannotEdit('A template action shares the line of its key.');
  }
  const column = columnOf(document, entry.start);
  const innerColumn =
    value.type === 'mapping'
      ? keyColumn(document, value)
      : document.actionsIn(head.end, extent.end).find(({ role }) => role === 'output')?.column;
  if (innerColumn === undefined || innerColumn <= column) throw new CannotEdit(TEMPLATED_INDENT);
  if (leadingColumn(text, entry.start) === undefined) throw new CannotEdit('It is the first key of a list item.');
  const dropHead = cutLines(document, entry, head, true);
  if (isMovable(document, extent.start, extent.end)) {
    return [...dropHead, ...shiftLines(document, head.end, extent.end, column - innerColumn)];
  }
  // An action fixes the column of the inner keys, and is not ours to edit. So the outer keys move to that column.
  if (!mapping.holder) throw new CannotEdit(TEMPLATED_INDENT);
  const last = extentOf(document, mapping.holder).end;
  const above = lineEnd(text, entry.start - column - 1);
  return [
    ...shiftLines(document, mapping.holder.start, above, innerColumn - column),
    ...dropHead,
    ...shiftLines(document, extent.end, last, innerColumn - column),
  ];
}

/** `key: {a: 1, b: 2}` in a block mapping becomes a line for each of `a` and `b`. */
function spreadFlow(document: Document, entry: MapEntry, value: Mapping): TextEdit[] {
  requireMovable(document, entry.start, entry.end);
  if (document.actionsIn(entry.start, entry.end).some(({ role }) => role !== 'output')) {
    throw new CannotEdit(ACROSS_BRANCHES);
  }
  const lines: string[] = [];
  let cursor = entry.start;
  for (const child of [...value.entries, undefined]) {
    lines.push(...commentsIn(document, cursor, child?.start ?? entry.end));
    if (!child) break;
    const colon = colonOf(child);
    const rest = document.source({ start: colon, end: child.end });
    if (rest.includes('\n')) throw new CannotEdit('A value inside it runs over several lines.');
    lines.push(`${document.source({ start: child.start, end: colon })} ${rest.trim()}`.trimEnd());
    cursor = child.end;
  }
  return [{ start: entry.start, end: entry.end, text: joinAt(document, entry.start, lines) }];
}

function unbrace(document: Document, entry: MapEntry, value: Mapping): TextEdit[] {
  const { text, masked } = document.stream;
  const [first, last] = [value.entries[0] ?? entry, value.entries.at(-1) ?? entry];
  if (commentsIn(document, entry.start, first.start).length + commentsIn(document, last.end, entry.end).length > 0) {
    const after = nextToken(document, last.end);
    const comma = masked[after] === ',' ? [{ start: after, end: after + 1, text: '' }] : [];
    if (commentsIn(document, entry.start, value.start).length > 0)
      throw new CannotEdit('A comment stands between its key and its value.');
    const end = skip(/[ \t]*/y, text, value.start + 1);
    const needsBlank = text[end] === '#' && /\S/.test(text.charAt(entry.start - 1));
    const opener = { start: entry.start, end, text: needsBlank ? ' ' : '' };
    return [opener, ...comma, { start: value.end - 1, end: value.end, text: '' }];
  }
  const [outer, inner] = [leadingColumn(text, entry.start), leadingColumn(text, first.start)];
  return [
    { start: entry.start, end: first.start, text: '' },
    ...(outer === undefined || inner === undefined ? [] : shiftLines(document, first.start, last.end, outer - inner)),
    { start: last.end, end: entry.end, text: '' },
  ];
}
