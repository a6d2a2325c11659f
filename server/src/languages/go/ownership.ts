import { isWithin } from '../../engine/text/paths';
import { destinationOf } from './field-uses';
import { withoutParentheses, type Node } from './node';
import { localAt, meaningsOf, usesOf, type Binding } from './scope';
import { assignedValue, valuesOf } from './values';

/** Which of several objects of one type, such as the managers of two clusters, a value belongs to. */

/** Whether a call is of a function in one of a library's modules. */
export function callsLibrary(call: Node | undefined, modules: readonly string[]): boolean {
  const callee = call?.child('function');
  const meanings = callee ? meaningsOf(callee) : [];
  return meanings.some((meaning) => modules.some((module) => isWithin(meaning.package, module)));
}

/** Whether a value goes only to methods of things that this function builds from `owner`, as in `New(owner).Use(value)`. */
export function isOwnedBy(value: Node, owner: Binding, modules: readonly string[]): boolean {
  const seen = new Set<Binding>();

  const isBuiltFromOwner = (written: Node | undefined): boolean => {
    const node = written && withoutParentheses(written);
    if (node?.type === 'call_expression') {
      return callsLibrary(node, modules)
        ? node.list('arguments').some(isBuiltFromOwner)
        : isBuiltFromOwner(node.child('function')?.child('operand'));
    }
    if (node?.type === 'selector_expression') return isBuiltFromOwner(lastValueOfField(node));
    const variable = node?.type === 'identifier' ? localAt(node) : undefined;
    if (!variable) return false;
    const values = valuesOf(variable);
    if (variable === owner) return values.length === 1;
    // In `b = b.For(…)`, the variable's other values decide.
    if (seen.has(variable)) return true;
    seen.add(variable);
    const built = values.length > 0 && values.every(isBuiltFromOwner);
    if (!built) seen.delete(variable);
    return built;
  };

  const target = destinationOf(value);
  const variable = target?.type === 'identifier' ? localAt(target) : undefined;
  const uses = variable ? usesOf(variable).filter((use) => use.parent?.role !== 'left') : [value];
  return uses.every((use) =>
    isBuiltFromOwner(use.parent?.as('arguments', 'call_expression')?.child('function')?.child('operand')),
  );
}

/** What the function last assigned to a field such as `r.controller`, if that assignment is sure to have run. */
function lastValueOfField(selector: Node): Node | undefined {
  const { file } = selector;
  const home = file.declarationAt(selector.start);
  const target = file
    .identifiers(selector.child('field')?.text ?? '', (at, declaration) => declaration === home && at < selector.start)
    .map((name) => name.parent)
    .findLast((other) => other?.text === selector.text && assignedValue(other));
  const value = target && assignedValue(target);
  const encloses = (target?.closest('block')?.end ?? 0) > selector.start;
  return value && encloses && value.end <= selector.start ? value : undefined;
}
