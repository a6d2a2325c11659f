import { isOfLibrary } from '../../semantics/ownership';
import { directoryOfPackage } from '../../semantics/packages';
import { meaningsOf } from '../../semantics/references';
import { usesOf, variableAt } from '../../semantics/scope';
import { valuesOf } from '../../semantics/values';
import { destinationOf, isTarget } from '../../syntax/assignments';
import type { Node } from '../../syntax/file';
import { isStandardLibrary } from '../../syntax/names';

/** The variable or literal that holds a struct of a library, and which other code can reach that struct. */
export interface Holder {
  /** The same for all the uses of one variable. */
  readonly id: string;
  /** The struct comes from other code: it is a parameter, a field or the result of a call. */
  readonly isReceived: boolean;
  /** Other code has the struct before or after this function. The library itself does not count. */
  readonly isShared: boolean;
  /** It is passed to a function of another dependency, whose source cannot be read. */
  readonly isPassedToDependency: boolean;
  /** It may be passed on more than once. */
  readonly isReused: boolean;
}

/** The holder of a literal's body, or of the operand before a field's name. */
export function holderOf(owner: Node, modules: readonly string[]): Holder {
  const literal = owner.type === 'literal_value' ? owner.parent : undefined;
  const variable = variableAt(literal ? destinationOf(literal) : owner);
  const origin = variable?.name ?? owner;
  const isReceived = variable ? valuesOf(variable).some((value) => !value?.literalBody) : !literal;
  const wholeUses = variable
    ? usesOf(variable).filter((use) => !use.selectedName && !isTarget(use))
    : [literal ?? []].flat();
  const handovers = wholeUses.map((use) => use.as('operand', 'unary_expression') ?? use);
  const elsewhere = handovers.filter(({ passedTo }) => !isOfLibrary(passedTo, modules));
  const isShared = isReceived || elsewhere.length > 0;
  const mayRepeat = (use: Node): boolean =>
    [use.closest('for_statement'), use.enclosingFunction].some((outer) => outer && outer.start > origin.start);
  return {
    id: origin.id,
    isReceived,
    isShared,
    isPassedToDependency: elsewhere.some(isPassedToDependency),
    isReused: isShared || handovers.length > 1 || handovers.some(mayRepeat),
  };
}

/** Two structs that are each made where they stand are never the same one. */
export function mayHoldSameStruct(a: Holder, b: Holder): boolean {
  return a.id === b.id || (a.isShared && b.isShared && (a.isReceived || b.isReceived));
}

/** The standard library does not count, since it only prints or encodes such a struct. */
function isPassedToDependency({ file, passedTo }: Node): boolean {
  const path = meaningsOf(passedTo)[0]?.package;
  return path !== undefined && !isStandardLibrary(path) && directoryOfPackage(file, path) === undefined;
}
