import { CannotEdit, IN_PATH, type DocumentChange } from '../edits/fix';
import { extentOf, isMovable, isPathStep } from '../edits/layout';
import { removeEntry } from '../edits/remove';
import { isPatch } from '../semantics/kustomize/patches';
import type { Field, FileContext } from '../semantics/objects/sites';
import type { Document } from '../syntax/document';
import { allMembers, childrenOf, descendants, resolveAlias, valueAt, type MapEntry, type Node } from '../syntax/nodes';
import { isNull, scalarValue } from '../syntax/scalars';
import { branchAt } from '../syntax/template';

/** What the fixes that delete, rename or move a key have in common. */

/** The field's entry, unless taking it away would only uncover another of the same name. */
export function editableEntry({ entry, within }: Field): MapEntry {
  if (allMembers(within).some(({ entry: other }) => other.name === entry.name && other.mapping !== entry.mapping)) {
    throw new CannotEdit('A merge key brings in another value for it.');
  }
  return entry;
}

/** Deletes an entry whose new place has the same value already. */
export function dropDuplicate(document: Document, entry: MapEntry, rival: MapEntry): DocumentChange {
  const contentOf = (node: Node): unknown => {
    if (node.type === 'scalar' && !node.opaque) return scalarValue(node);
    return 'flow' in node ? [node.type, childrenOf(node).length] : document.source(node);
  };
  const describe = ({ value }: MapEntry): string =>
    JSON.stringify(descendants(value).map((node) => [node === value ? '' : node.holder?.name, contentOf(node)]));
  const isWrittenOut = [entry, rival].every((one) => isMovable(document, one.start, extentOf(document, one).end));
  const isSameBranch = branchAt(document.stream, entry.start) === branchAt(document.stream, rival.start);
  if (isWrittenOut && isSameBranch && describe(entry) === describe(rival)) return removeEntry(document, entry);
  throw new CannotEdit(`\`${rival.name ?? ''}\` is set too, and may differ. Merge the two by hand.`);
}

/** The entries to move in one fix. In a flow mapping neighbours share a comma, so they move one at a time. */
export function batchOf(entries: readonly MapEntry[], current: MapEntry): readonly MapEntry[] {
  if (!current.mapping.flow) return entries.toSorted((a, b) => a.start - b.start);
  return entries.includes(current) ? [current] : entries.slice(0, 1);
}

/** A level that a patch deletes or replaces whole must not be merged with its siblings, which would go with it. */
export function requireMergeable({ project, file }: FileContext, { object }: Field, level: MapEntry): void {
  const value = resolveAlias(level.value);
  if (isPathStep(level) && !(value.type === 'mapping' && value.entries.some(isPathStep))) throw new CannotEdit(IN_PATH);
  if ((isNull(value) || valueAt(value, '$patch')) && isPatch(project, file.path, object)) {
    throw new CannotEdit(`The patch deletes or replaces \`${level.name ?? ''}\`, and would then hit its siblings too.`);
  }
}
