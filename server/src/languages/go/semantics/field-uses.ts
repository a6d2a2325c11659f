import { ownerOf } from '../syntax/assignments';
import type { GoFile, Node } from '../syntax/file';
import { carriersOf } from './carriers';
import { typeOf } from './inference';
import { withHolders } from './members';
import { possibleReferences } from './references';

/** Each place where a file sets or reads one of these fields of a library's struct, as the field's name. */
export function fieldUses(file: GoFile, types: readonly string[], fields: readonly string[]): Node[] {
  return possibleFieldUses(file, types, fields)
    .flatMap((offset) => file.nodeAt(offset) ?? [])
    .filter((name) => fields.includes(name.text) && isFieldOf(name, types));
}

/** Whether a key or a selected name belongs to one of a library's structs, also where the owner only embeds that. */
export function isFieldOf(name: Node, types: readonly string[]): boolean {
  return typeOf(ownerOf(name))?.supplierOf(name.text)?.isOneOf(types) ?? false;
}

/** The offsets of those places, and of look-alikes that only a parse can rule out. */
export function possibleFieldUses(file: GoFile, types: readonly string[], fields: readonly string[]): number[] {
  const offsets = fields.flatMap((field) => file.offsetsOf(field)).sort((a, b) => a - b);
  if (offsets.length === 0) return [];
  const sources = withHolders(file, types);
  const declarationsAt = (mentions: readonly number[]): Set<unknown> =>
    new Set(mentions.map((at) => file.declarationAt(at)));
  const naming = declarationsAt(possibleReferences(file, sources));
  if (naming.size > 0) return offsets.filter((at) => naming.has(file.declarationAt(at)) || file.qualifierAt(at));
  const carrying = declarationsAt(carriersOf(file, sources).flatMap((name) => file.offsetsOf(name)));
  return offsets.filter((at) => carrying.has(file.declarationAt(at)));
}
