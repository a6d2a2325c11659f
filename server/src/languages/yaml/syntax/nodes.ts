import type { Span } from '../../../engine/text/spans';

/** The syntax tree that rules see. Offsets are into the whole file. */
export type Node = Scalar | Mapping | Sequence | Alias;

interface BaseNode extends Span {
  parent?: Mapping | Sequence;
  /** The entry whose value it is. */
  holder?: MapEntry;
  /** The aliases that repeat it. Absent if it has no anchor. */
  aliases?: Alias[];
  /** What `occurrences` has counted. */
  count?: number;
}

export interface Scalar extends BaseNode {
  readonly type: 'scalar';
  readonly style: 'plain' | 'quoted' | 'literal' | 'folded';
  /** Its characters without quotes or escapes. Template actions are masked. */
  readonly text: string;
  /** Its real value is filled in later, by a template, a variable or a tag. */
  readonly opaque: boolean;
}

export interface Mapping extends BaseNode {
  readonly type: 'mapping';
  readonly flow: boolean;
  /** A key may occur twice, as in the two arms of an `if`. */
  readonly entries: MapEntry[];
}

export interface Sequence extends BaseNode {
  readonly type: 'sequence';
  readonly flow: boolean;
  readonly items: Node[];
}

export interface Alias extends BaseNode {
  readonly type: 'alias';
  readonly target: Node | undefined;
}

export interface MapEntry extends Span {
  /** Absent if the key is templated or is not a scalar. */
  readonly name: string | undefined;
  /** The key's characters, inside any quotes. */
  readonly key: Span;
  /** The offset after the colon. Absent for forms that no fix rewrites, such as `? key` or a JSON patch's path. */
  readonly colon: number | undefined;
  readonly value: Node;
  readonly mapping: Mapping;
  readonly index: number;
}

export const MERGE_KEY = '<<';
/** A template action, a variable, or a value that SOPS has encrypted. It makes a scalar `opaque`. */
export const PLACEHOLDER = /\{\{|\$[{(A-Za-z_]|ENC\[AES256_GCM,/;

export function resolveAlias(node: Node): Node {
  return node.type === 'alias' ? (node.target ?? node) : node;
}

export function isEmpty(node: Node): boolean {
  return node.type === 'scalar' && node.start === node.end;
}

export function isBlockScalar(node: Node): boolean {
  return node.type === 'scalar' && (node.style === 'literal' || node.style === 'folded');
}

export function childrenOf(node: Node): readonly Node[] {
  if (node.type === 'mapping') return node.entries.map((entry) => entry.value);
  return node.type === 'sequence' ? node.items : [];
}

/** A node and everything written inside it, without following aliases. */
export function descendants(node: Node): Node[] {
  const nodes = [node];
  for (const next of nodes) for (const child of childrenOf(next)) nodes.push(child);
  return nodes;
}

export function holdsAnchor(node: Node): boolean {
  return descendants(node).some(({ aliases }) => aliases);
}

interface ResolvedEntry {
  readonly entry: MapEntry;
  /** The first alias on the way to it. */
  readonly via?: Alias;
}

/** A mapping's own entries, and after them those that it merges in, overridden ones included. */
export function allMembers(mapping: Mapping): ResolvedEntry[] {
  const merged = mapping.entries
    .filter(({ name }) => name === MERGE_KEY)
    .flatMap(({ value }) => (value.type === 'sequence' ? value.items : [value]))
    .flatMap((written) => {
      const source = resolveAlias(written);
      const members = source.type === 'mapping' ? allMembers(source) : [];
      return members.map(({ entry, via }) => ({ entry, via: written.type === 'alias' ? written : via }));
    });
  return [...mapping.entries.filter(({ name }) => name !== MERGE_KEY).map((entry) => ({ entry })), ...merged];
}

/** A mapping's entries and those that it merges in, less the overridden ones. */
export function effectiveMembers(mapping: Mapping): ResolvedEntry[] {
  const owners = new Map<string | undefined, Mapping>();
  return allMembers(mapping).filter(({ entry }) => {
    if (!owners.has(entry.name)) owners.set(entry.name, entry.mapping);
    return owners.get(entry.name) === entry.mapping;
  });
}

/** The entries that give a key its value. */
export function membersNamed(mapping: Mapping, name: string): ResolvedEntry[] {
  if (mapping.entries.some((entry) => entry.name === MERGE_KEY)) {
    return effectiveMembers(mapping).filter(({ entry }) => entry.name === name);
  }
  return mapping.entries.filter((entry) => entry.name === name).map((entry) => ({ entry }));
}

/** The first value at a path of keys, through aliases and merge keys. */
export function valueAt(node: Node | undefined, ...keys: string[]): Node | undefined {
  let current = node && resolveAlias(node);
  for (const key of keys) {
    const value = current?.type === 'mapping' ? membersNamed(current, key)[0]?.entry.value : undefined;
    current = value && resolveAlias(value);
  }
  return current;
}

export function itemsAt(node: Node | undefined, ...keys: string[]): readonly Node[] {
  const value = valueAt(node, ...keys);
  return value?.type === 'sequence' ? value.items : [];
}

/** The text at a path of keys, if it is a scalar that is written out in full. */
export function literalAt(node: Node | undefined, ...keys: string[]): string | undefined {
  const value = valueAt(node, ...keys);
  return value?.type === 'scalar' && !value.opaque ? value.text : undefined;
}

/** How many times a node is in its document once aliases are expanded. */
export function occurrences(node: Node): number {
  const inPlace = node.parent ? occurrences(node.parent) : 1;
  return (node.count ??= (node.aliases ?? []).reduce((count, alias) => count + occurrences(alias), inPlace));
}
