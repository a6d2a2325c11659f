import { isWithin } from '../../../engine/text/paths';
import { assignedValue, destinationOf, isTarget } from '../syntax/assignments';
import type { Node } from '../syntax/file';
import { meaningsOf } from './references';
import { usesOf, variableAt, type Binding } from './scope';
import { valuesOf } from './values';

/** Which of several objects of one type, such as the managers of two clusters, a value belongs to. */

/** Whether an expression names a function, or anything else, of one of a library's modules. */
export function isOfLibrary(callee: Node | undefined, modules: readonly string[]): boolean {
  return meaningsOf(callee).some((meaning) => modules.some((module) => isWithin(meaning.package, module)));
}

/** Whether a value goes only to methods of what this function builds from `owner`, as in `New(owner).Use(value)`. */
export function isOwnedBy(value: Node, owner: Binding, modules: readonly string[]): boolean {
  const seen = new Set<Binding>();

  const isBuiltFromOwner = (written: Node | undefined): boolean => {
    const node = written?.withoutParentheses;
    if (node?.type === 'call_expression') {
      const callee = node.child('function');
      if (isOfLibrary(callee, modules)) return node.list('arguments').some(isBuiltFromOwner);
      return isBuiltFromOwner(callee?.child('operand'));
    }
    if (node?.type === 'selector_expression') return isBuiltFromOwner(lastValueOfField(node));
    const variable = variableAt(node);
    if (!variable) return false;
    const values = valuesOf(variable);
    if (variable === owner) return values.length === 1;
    // In `b = b.For(…)`, the variable's other values decide.
    if (seen.has(variable)) return true;
    seen.add(variable);
    const isBuilt = values.length > 0 && values.every(isBuiltFromOwner);
    if (!isBuilt) seen.delete(variable);
    return isBuilt;
  };

  const variable = variableAt(destinationOf(value));
  const uses = variable ? usesOf(variable).filter((use) => !isTarget(use)) : [value];
  return uses.every((use) => isBuiltFromOwner(use.passedTo?.child('operand')));
}

/** What the function last assigned to a field such as `r.controller`, if that assignment is sure to have run. */
function lastValueOfField(selector: Node): Node | undefined {
  const { file, topLevel, start, lastName } = selector;
  const target = file
    .identifiers(lastName.text, { start: topLevel.start, end: start })
    .map((name) => name.withQualifier)
    .findLast((other) => file.withoutLayout(other) === file.withoutLayout(selector) && assignedValue(other));
  const value = target && assignedValue(target);
  const encloses = (target?.closest('block')?.end ?? 0) > start;
  return value && encloses && value.end <= start ? value : undefined;
}
