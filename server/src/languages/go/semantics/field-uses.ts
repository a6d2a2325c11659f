import { ownerOf } from '../syntax/assignments';
import type { GoFile, Node } from '../syntax/file';
import { typeOf } from './inference';
import { possibleReferences } from './references';

/** Each place where a file sets or reads one of these fields of a library's struct, as the field's name. */
export function fieldUses(file: GoFile, types: readonly string[], fields: readonly string[]): Node[] {
  return possibleFieldUses(file, types, fields)
    .flatMap((offset) => file.nodeAt(offset) ?? [])
    .filter((name) => fields.includes(name.text) && typeOf(ownerOf(name))?.isOneOf(types));
}

/** The offsets of those places, and of look-alikes that only a parse can rule out, if the file names the type. */
export function possibleFieldUses(file: GoFile, types: readonly string[], fields: readonly string[]): number[] {
  const namingType = new Set(possibleReferences(file, types).map((offset) => file.declarationAt(offset)));
  return (namingType.size > 0 ? fields : [])
    .flatMap((field) => file.offsetsOf(field))
    .filter((offset) => namingType.has(file.declarationAt(offset)) || file.qualifierAt(offset))
    .sort((a, b) => a - b);
}
