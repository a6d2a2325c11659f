import type { TextEdit } from '../../../engine/text/edits';
import { lineEnd } from '../../../engine/text/lines';
import { sortSpans } from '../../../engine/text/spans';
import type { Document } from '../syntax/document';
import { holdsAnchor, type MapEntry, type Mapping } from '../syntax/nodes';
import { writeScalar } from '../syntax/scalars';
import { branchAt, type TemplateAction } from '../syntax/template';
import { CannotEdit, type DocumentChange } from './fix';
import { insertBelow, insertEntry, joinAt, nest, styleOf, withComma, type EntryStyle } from './insert';
import { colonOf, columnOf, commentsIn, extentOf, requireMovable } from './layout';
import { takeOut } from './remove';
import { wrapEntry } from './restructure';

/** A mapping to add to, or an entry to add below. */
type Destination = Mapping | MapEntry;

/** An entry's text as lines that start at the margin, under a new key, fit for a mapping of the given style. */
function liftEntry(document: Document, entry: MapEntry, key: string, style: EntryStyle): string[] {
  const { text } = document.stream;
  const extent = extentOf(document, entry);
  const colon = colonOf(entry);
  requireMovable(document, extent.start, extent.end);
  if (holdsAnchor(entry.value)) throw new CannotEdit('It holds an anchor.');
  const blockToBlock = !entry.mapping.flow && !style.flow;
  const end = blockToBlock ? lineEnd(text, extent.end) : extent.end;
  const [first = '', ...rest] = text.slice(colon, end).split(/\r?\n/);
  const isTied = (action: TemplateAction): boolean =>
    action.start < colon || action.role === 'assignment' || document.source(action).includes('\n');
  const fits = entry.mapping.flow
    ? commentsIn(document, colon, end).length === 0 && (rest.length === 0 || (style.flow && style.lines))
    : blockToBlock || (rest.length === 0 && /^ *(?:["'{[*].*|[\w./-]+)$/.test(first));
  if (!fits || document.actionsIn(entry.start, end).some(isTied))
    throw new CannotEdit('Its value cannot be carried over as it is written.');
  const margin = new RegExp(`^[ \\t]{0,${rest.length > 0 ? columnOf(document, entry.start) : 0}}`);
  const head = `${writeScalar(key, style.quote)}:${/^\S/.test(first) ? ' ' : ''}${first}`;
  return [head, ...rest.map((line) => line.replace(margin, ''))];
}

function requireSameBranch({ stream }: Document, entries: readonly MapEntry[], offset: number): void {
  if (entries.some(({ start }) => branchAt(stream, start) !== branchAt(stream, offset))) {
    throw new CannotEdit('Its new place is in another template block.');
  }
}

/** The deletions of neighbouring entries can share a line break. */
function cutAll(document: Document, entries: readonly MapEntry[], toFlow: boolean): DocumentChange {
  const changes = entries.map((entry) => takeOut(document, entry, toFlow));
  const edits: TextEdit[] = [];
  for (const edit of sortSpans(changes.flatMap((change) => change.edits))) {
    edits.push({ ...edit, start: Math.max(edit.start, edits.at(-1)?.end ?? 0) });
  }
  return { edits, claims: changes.flatMap(({ claims }) => claims ?? []) };
}

/** Moves an entry into a mapping, or below another entry, nested in `keys`, the last of which is its new name. */
export function moveEntry(document: Document, entry: MapEntry, into: Destination, keys: string[]): DocumentChange {
  return moveInto(document, [entry], into, (style) => {
    const heads = keys.slice(0, -1).map((key) => `${writeScalar(key, style.quote)}:`);
    const lifted = liftEntry(document, entry, keys.at(-1) ?? '', style);
    return heads.reduceRight((lines, head) => nest(style, head, [lines]), lifted);
  });
}

function moveInto(
  document: Document,
  entries: readonly MapEntry[],
  into: Destination,
  write: (style: EntryStyle) => readonly string[],
): DocumentChange {
  requireSameBranch(document, entries, into.start);
  const value = 'type' in into ? into : into.value;
  if (value.aliases?.length) throw new CannotEdit('Its new place is shared through an anchor.');
  const insertion =
    'type' in into ? insertEntry(document, into, write(styleOf(document, into))) : insertBelow(document, into, write);
  const cut = cutAll(document, entries, value.type === 'mapping' && value.flow);
  return { ...cut, edits: [insertion, ...cut.edits] };
}

/**
 * Moves entries of one mapping, keys unchanged, below their sibling `holder`. If there is none, they go below a new
 * one named `name`, which takes the place of the first.
 */
export function gatherEntries(
  document: Document,
  entries: readonly MapEntry[],
  name: string,
  holder: MapEntry | undefined,
): DocumentChange {
  const liftAll = (some: readonly MapEntry[], style: EntryStyle): string[] =>
    some.flatMap((entry, index) => {
      const lines = liftEntry(document, entry, entry.name ?? '', style);
      return style.flow && index < some.length - 1 ? withComma(lines) : lines;
    });
  if (holder) return moveInto(document, entries, holder, (style) => liftAll(entries, style));

  const [first, ...rest] = entries;
  if (!first) return { edits: [] };
  const { mapping } = first;
  const { edits, claims } = wrapEntry(document, first, [name, first.name ?? '']);
  if (rest.length === 0) return { edits, claims };
  requireSameBranch(document, rest, first.start);
  const style = styleOf(document, mapping);
  const end = lineEnd(document.stream.text, extentOf(document, first).end);
  const column = columnOf(document, first.start) + style.step.length;
  const text = joinAt(document, first.start, ['', ...liftAll(rest, style)], column);
  return { edits: [...edits, { start: end, end, text }, ...cutAll(document, rest, false).edits], claims };
}
