import type { RuleContext } from '../../../engine/check/kind';
import { CannotEdit, IN_PATH, isPathStep } from '../edits/layout';
import { removeItem, type Change } from '../edits/remove';
import { isPatch } from '../objects/kustomize';
import { itemsAt, literalAt, resolved, valueAt, type Entry, type Node } from '../syntax/nodes';
import { isNull } from '../syntax/scalars';
import type { Field } from './hits';

/** What the fix of a field must do differently in a patch or a replacement. */

/** Deletes the operation of a JSON patch, or the path of a replacement, that writes to a field which is gone. */
export function removePath({ document, object: { part }, entry }: Field): Change {
  const isOperation = part?.form === 'operation' && /^(?:add|replace|remove)$/.test(literalAt(part.node, 'op') ?? '');
  if (!part || (!isOperation && (part.form !== 'dotted' || part.use !== 'write'))) throw new CannotEdit(IN_PATH);
  // Kustomize rejects a patch without operations, and a replacement without paths overwrites `metadata.name`.
  const stays = (item: Node): boolean => !document.source(valueAt(item, 'path') ?? item).includes(entry.name ?? '');
  if (!itemsAt(part.node.parent).some(stays)) throw new CannotEdit(IN_PATH);
  return removeItem(document, part.node);
}

/** A level that a patch deletes or replaces whole must not be merged with its siblings, which would go with it. */
export function requireMergeable({ project, file }: RuleContext, { object }: Field, level: Entry): void {
  const value = resolved(level.value);
  if (isPathStep(level) && !(value.type === 'mapping' && value.entries.some(isPathStep))) throw new CannotEdit(IN_PATH);
  if ((isNull(value) || valueAt(value, '$patch')) && isPatch(project, file.path, object)) {
    throw new CannotEdit(
      `The patch deletes or replaces \`${level.name ?? ''}\`, and would then do so to more than that.`,
    );
  }
}
