import type { Document } from '../../syntax/document';
import { allMembers, itemsAt, resolveAlias, type Node } from '../../syntax/nodes';

/** A node with the file that it is in. */
export interface LocatedNode {
  readonly path: string;
  readonly document: Document;
  readonly node: Node;
}

/** Kustomize reads its settings as Go reads JSON, where the case of a key does not matter. */
export function childAt(at: LocatedNode | undefined, key: string): LocatedNode | undefined {
  if (at?.node.type !== 'mapping') return undefined;
  const wanted = key.toLowerCase();
  const member = allMembers(at.node).find(({ entry }) => entry.name?.toLowerCase() === wanted);
  return member && { ...at, node: resolveAlias(member.entry.value) };
}

export function itemsOf(at: LocatedNode): LocatedNode[] {
  return itemsAt(at.node).map((item) => ({ ...at, node: resolveAlias(item) }));
}

export function listAt(at: LocatedNode | undefined, ...keys: string[]): LocatedNode[] {
  return keys.flatMap((key) => {
    const list = childAt(at, key);
    return list ? itemsOf(list) : [];
  });
}
