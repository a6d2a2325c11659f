import type { Document } from '../syntax/document';
import { literalAt, valueAt, type Entry, type Mapping, type Node } from '../syntax/nodes';
import { quoteAt } from '../syntax/scalars';

/**
 * The part of an object that one operation of a JSON patch touches, as a tree whose keys lie in the operation's
 * `path`. Rules then read it like any other partial object.
 */
export function touchedBy(document: Document, operation: Node): Mapping | undefined {
  const pointer = valueAt(operation, 'path');
  if (literalAt(operation, 'op') === undefined || pointer?.type !== 'scalar' || pointer.opaque) return undefined;
  const first = pointer.start + quoteAt(document.stream.text, pointer.start).length;
  if (!pointer.text.startsWith('/') || !document.stream.text.startsWith(pointer.text, first)) return undefined;

  let end = first + pointer.text.length;
  let node: Node = valueAt(operation, 'value') ?? { ...pointer, opaque: true };
  for (const step of pointer.text.split('/').slice(1).reverse()) {
    const span = { start: end - step.length, end };
    end = span.start - 1;
    if (/^(?:\d+|-)$/.test(step)) {
      node = { type: 'sequence', flow: true, items: [node], ...span };
      continue;
    }
    const entries: Entry[] = [];
    const mapping: Mapping = { type: 'mapping', flow: true, entries, ...span };
    const name = step.replaceAll('~1', '/').replaceAll('~0', '~');
    entries.push({ ...span, name, key: span, colon: undefined, value: node, mapping, index: 0 });
    node = mapping;
  }
  return node.type === 'mapping' ? node : undefined;
}
