import { isDeepStrictEqual } from 'node:util';
import { isMap, isScalar, parseDocument, stringify, type Document, type Pair } from 'yaml';
import { UsageError } from '../engine/model/errors';
import { applyEdits, type TextEdit } from '../engine/text/edits';
import { indentAt, lineEnd, lineEndingAt, lineStart, nextLineStart } from '../engine/text/lines';
import type { Span } from '../engine/text/spans';

function spanOf(node: unknown): Span | undefined {
  return (isScalar(node) || isMap(node)) && node.range ? { start: node.range[0], end: node.range[1] } : undefined;
}

function pairIn(map: unknown, name: string): Pair | undefined {
  return isMap(map) ? map.items.find(({ key }) => isScalar(key) && key.value === name) : undefined;
}

function editFor(text: string, document: Document, id: string, version: string | undefined): TextEdit | undefined {
  const versions = pairIn(document.contents, 'versions');
  const entry = pairIn(versions?.value, id);
  const [key, value] = [spanOf(entry?.key), spanOf(entry?.value)];
  if (version === undefined) {
    return key && value && { start: lineStart(text, key.start), end: nextLineStart(text, value.end), text: '' };
  }
  const written = stringify(version, { singleQuote: true }).trim();
  if (value) return { ...value, text: written };

  const insert = (offset: number, added: string): TextEdit => ({ start: offset, end: offset, text: added });
  const newline = lineEndingAt(text, 0);
  const heading = spanOf(versions?.key);
  if (!heading) {
    const gap = text === '' || text.endsWith('\n') ? '' : newline;
    return insert(text.length, `${gap}versions:${newline}  ${id}: ${written}${newline}`);
  }
  const map = isMap(versions?.value) ? versions.value : undefined;
  const sibling = spanOf(map?.items[0]?.key);
  if (map?.flow) return insert((spanOf(map)?.start ?? 0) + 1, `${id}: ${written}${sibling ? ', ' : ''}`);
  const indent = sibling ? indentAt(text, sibling.start) : `${indentAt(text, heading.start)}  `;
  return insert(lineEnd(text, heading.start), `${newline}${indent}${id}: ${written}`);
}

function dataOf(document: Document): Record<string, unknown> & { versions: Record<string, unknown> } {
  const data = (document.toJS() ?? {}) as { versions?: Record<string, unknown> | null };
  return { ...data, versions: { ...data.versions } };
}

/** The edit to a `breakwater.yaml` that states a dependency's version, or without a version removes it. */
export function stateVersion(text: string, id: string, version: string | undefined): TextEdit[] {
  const document = parseDocument(text);
  const edit = editFor(text, document, id, version);
  if (!edit) return [];
  const { versions, ...rest } = dataOf(document);
  const others = Object.entries(versions).filter(([other]) => other !== id);
  const wanted = { ...rest, versions: Object.fromEntries(version === undefined ? others : [...others, [id, version]]) };
  const result = parseDocument(applyEdits(text, [edit]));
  if (result.errors.length === 0 && isDeepStrictEqual(dataOf(result), wanted)) return [edit];
  throw new UsageError(`The layout of breakwater.yaml is unusual, so edit versions.${id} there by hand.`);
}
