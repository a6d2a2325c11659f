import { isDeepStrictEqual } from 'node:util';
import { parseDocument } from 'yaml';
import { isOpen, nextToken } from '../../edits/layout';
import { effectiveMembers, resolveAlias, type Mapping, type Scalar } from '../../syntax/nodes';
import { isNull } from '../../syntax/scalars';
import { branchAt } from '../../syntax/template';
import type { LocatedNode } from '../kustomize/located';

/** YAML as data, of which any part may be unknown. Every scalar but null is kept as its text. */
export type Value = string | null | readonly Value[] | Fields;
export type Fields = ReadonlyMap<string, Value>;

/**
 * Stands for any value, or for none. As a key, it says that a mapping may have more keys. It has the form of a variable,
 * so a name that gains a prefix stays unknown, and so does a text that is parsed again.
 */
export const UNKNOWN = '${?}';

export function isFields(value: Value | undefined): value is Fields {
  return value instanceof Map;
}

export function isList(value: Value | undefined): value is readonly Value[] {
  return Array.isArray(value);
}

/** To Kustomize a `${NAME}` is text like any other, since Flux fills it in afterwards. A template's output is not known. */
export function isUnknown(value: Value | undefined): boolean {
  return typeof value === 'string' && (value.includes(UNKNOWN) || value.includes('{{'));
}

/** Whether a text is what the cluster will hold, with no variable left in it. */
export function isCertain(text: string): boolean {
  return !/\$|\{\{/.test(text);
}

export function valueOf({ document, node: written }: Pick<LocatedNode, 'document' | 'node'>): Value {
  const node = resolveAlias(written);
  if (node.type === 'alias') return UNKNOWN;
  if (node.type === 'sequence') return node.items.map((item) => valueOf({ document, node: item }));
  if (node.type === 'mapping') return fieldsOf(document, node);
  if (node.opaque) return unmasked(document, node);
  // A template action that writes whole lines leaves its key without a value.
  if (isNull(node)) return document.actionsIn(node.start, nextToken(document, node.end)).length > 0 ? UNKNOWN : null;
  return node.text;
}

export function fieldsOf(document: LocatedNode['document'], mapping: Mapping): Fields {
  const { stream } = document;
  const fields = new Map<string, Value>(isOpen(document, mapping) ? [[UNKNOWN, UNKNOWN]] : []);
  const branch = branchAt(stream, mapping.holder?.start ?? mapping.start);
  for (const { entry } of effectiveMembers(mapping)) {
    if (entry.name === undefined) continue;
    const isConditional = fields.has(entry.name) || branchAt(stream, entry.start) !== branch;
    fields.set(entry.name, isConditional ? UNKNOWN : valueOf({ document, node: entry.value }));
  }
  return fields;
}

/** The tree has a scalar's text with its variables masked. A tagged or encrypted value has none, and is unknown. */
function unmasked(document: LocatedNode['document'], scalar: Scalar): string {
  const { contents, errors } = parseDocument(document.source(scalar));
  const text = errors.length === 0 && contents && 'source' in contents ? contents.source : UNKNOWN;
  return isCertain(text) ? UNKNOWN : text;
}

/** The value at a path of keys. Undefined only if it is certain to be absent. */
export function fieldAt(value: Value | undefined, ...keys: readonly string[]): Value | undefined {
  return keys.reduce((outer: Value | undefined, key) => {
    if (isFields(outer)) return outer.has(key) ? outer.get(key) : outer.get(UNKNOWN);
    return typeof outer === 'string' && !isCertain(outer) ? UNKNOWN : undefined;
  }, value);
}

/** The text at a path of keys. An empty one counts as absent, as it does for Kubernetes. */
export function textAt(value: Value | undefined, ...keys: readonly string[]): string | undefined {
  const found = fieldAt(value, ...keys);
  if (found === undefined || found === null || found === '') return undefined;
  return typeof found === 'string' ? found : UNKNOWN;
}

/** A value as a mapping: one with any keys if the value is not known, and an empty one if it is no mapping. */
export function asFields(value: Value | undefined): Fields {
  if (isFields(value)) return value;
  return new Map(fieldAt(value, UNKNOWN) ? [[UNKNOWN, UNKNOWN]] : []);
}

/** A copy with one field set, or without it. The mappings on the way are made if they are missing. */
export function withField(
  outer: Value | undefined,
  [key, ...rest]: readonly string[],
  value: Value | undefined,
): Fields {
  const fields = new Map(asFields(outer));
  if (key === undefined) return fields;
  const inner = rest.length > 0 ? withField(fieldAt(fields, key), rest, value) : value;
  if (inner === undefined) fields.delete(key);
  else fields.set(key, inner);
  return fields;
}

/** What is known of a value that is one of two. */
export function eitherOf(a: Value | undefined, b: Value | undefined): Value {
  if (a !== undefined && isDeepStrictEqual(a, b)) return a;
  if (!isFields(a) || !isFields(b)) return UNKNOWN;
  const keys = [...new Set([...a.keys(), ...b.keys()])];
  return new Map(keys.map((key) => [key, eitherOf(fieldAt(a, key), fieldAt(b, key))]));
}

export function mapTexts(value: Value, change: (text: string) => string): Value {
  if (isFields(value)) return new Map([...value].map(([key, inner]) => [key, mapTexts(inner, change)]));
  if (isList(value)) return value.map((item) => mapTexts(item, change));
  return value === null ? value : change(value);
}
