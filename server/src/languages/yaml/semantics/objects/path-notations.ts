import type { Span } from '../../../../engine/text/spans';
import type { Document } from '../../syntax/document';
import type { MapEntry, Mapping, Node, Scalar } from '../../syntax/nodes';
import { quoteAt } from '../../syntax/scalars';

/**
 * Kustomize names a field in three ways: `/spec/rules/0/name` in a JSON patch, `spec.rules.[name=a].id` in a
 * replacement or a var, and `spec/rules[]/name` in a field spec.
 */
export type Notation = 'pointer' | 'dotted' | 'field-spec';

/** How a patch, a replacement, a var or a field spec names a field of the objects that it selects. */
export interface FieldUse {
  /** A merge patch, one operation of a JSON patch, or a bare path. */
  readonly form: 'merge' | 'operation' | Notation;
  /** `optional`: nothing goes wrong if the field is not there. */
  readonly use: 'write' | 'read' | 'optional';
}

interface PathStep extends Span {
  /** Absent for an item of a list. */
  readonly key?: string;
  /** The key by which `[name=a]` picks the item. */
  readonly pickedBy?: string;
}

const STEP: Readonly<Record<Notation, RegExp>> = {
  pointer: /[^/]+/g,
  dotted: /\[[^\]]*\]|(?:\\.|[^.])+/g,
  'field-spec': /\[\]|(?:\\.|[^/[])+/g,
};
const LIST_ITEM = /^(?:\d+|-|\*|\[\]|\[([^=]*)=.*\])$/;

export function stepsOf(text: string, notation: Notation): PathStep[] {
  return [...text.matchAll(STEP[notation])].map(({ 0: word, index }) => {
    const span = { start: index, end: index + word.length };
    const item = LIST_ITEM.exec(word);
    if (item) return { ...span, pickedBy: item[1] };
    if (notation === 'pointer') return { ...span, key: word.replaceAll('~1', '/').replaceAll('~0', '~') };
    if (word.startsWith('[')) return { start: span.start + 1, end: span.end - 1, key: word.slice(1, -1) };
    return { ...span, key: word.replace(/\\(.)/g, '$1') };
  });
}

/** The keys on the way to each field that a path depends on: its own, and those by which it picks list items. */
export function keysOf(text: string, notation: Notation): string[][] {
  const keys: string[] = [];
  const picks: string[][] = [];
  for (const { key, pickedBy } of stepsOf(text, notation)) {
    if (key !== undefined) keys.push(key);
    else if (pickedBy) picks.push([...keys, pickedBy]);
  }
  return [keys, ...picks];
}

/**
 * The part of an object that a path touches, as a tree whose keys lie in the text of the path. Rules then read it
 * like any other partial object. Without a `value`, what is at the end of the path counts as unknown.
 */
export function treeOfPath(document: Document, path: Scalar, notation: Notation, value?: Node): Mapping | undefined {
  const base = path.start + quoteAt(document.stream.text, path.start).length;
  if (path.opaque || !document.stream.text.startsWith(path.text, base)) return undefined;

  let node: Node = value ?? { ...path, opaque: true };
  for (const { key, start, end } of stepsOf(path.text, notation).reverse()) {
    const span = { start: base + start, end: base + end };
    if (key === undefined) {
      node = { type: 'sequence', flow: true, items: [node], ...span };
      continue;
    }
    const entries: MapEntry[] = [];
    const mapping: Mapping = { type: 'mapping', flow: true, entries, ...span };
    entries.push({ ...span, name: key, key: span, colon: undefined, value: node, mapping, index: 0 });
    node = mapping;
  }
  return node.type === 'mapping' && node !== value ? node : undefined;
}
