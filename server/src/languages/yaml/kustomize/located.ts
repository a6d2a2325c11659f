import type { Document } from '../syntax/document';
import { allMembers, itemsAt, resolved, type Node } from '../syntax/nodes';

/** A node with the file that it is in. */
export interface Located {
  readonly path: string;
  readonly document: Document;
  readonly node: Node;
}

/** Kustomize reads its settings as Go reads JSON, where the case of a key does not matter. */
export function child(at: Located | undefined, key: string): Located | undefined {
  if (at?.node.type !== 'mapping') return undefined;
  const wanted = key.toLowerCase();
  const member = allMembers(at.node).find(({ entry }) => entry.name?.toLowerCase() === wanted);
  return member && { ...at, node: resolved(member.entry.value) };
}

export function itemsOf(at: Located): Located[] {
  return itemsAt(at.node).map((item) => ({ ...at, node: resolved(item) }));
}

export function listAt(at: Located | undefined, ...keys: string[]): Located[] {
  return keys.flatMap((key) => {
    const list = child(at, key);
    return list ? itemsOf(list) : [];
  });
}
