import { destinationOf } from './field-uses';
import { FUNCTIONS, literalOf, type Node } from './node';
import { callsLibrary } from './ownership';
import { directoryOfPackage } from './packages';
import { localAt, meaningsOf, usesOf, type Binding } from './scope';
import { valuesOf } from './values';

/** The variable or literal that holds a struct of a library, and which other code can reach that struct. */
export interface Holder {
  /** The same for all the uses of one variable. */
  readonly id: string;
  /** The struct comes from other code: it is a parameter, a field or the result of a call. */
  readonly received: boolean;
  /** Other code has the struct before or after this function. The library itself does not count. */
  readonly shared: boolean;
  /** It is passed to a function of another dependency, whose source cannot be read. */
  readonly passedToDependency: boolean;
  /** It may be passed on more than once. */
  readonly reused: boolean;
}

/** The holder of a literal's body, or of the operand before a field's name. */
export function holderOf(owner: Node, modules: readonly string[]): Holder {
  const literal = owner.type === 'literal_value' ? owner.parent : undefined;
  const name = literal ? destinationOf(literal) : owner;
  const variable = name?.type === 'identifier' ? localAt(name) : undefined;
  const origin = variable?.name ?? owner;
  const received = variable ? valuesOf(variable).some((value) => !value || !literalOf(value)) : !literal;
  const handovers = (variable ? wholeUsesOf(variable) : [literal ?? []].flat()).map(
    (use) => use.as('operand', 'unary_expression') ?? use,
  );
  const calls = handovers.map((use) => use.parent?.as('arguments', 'call_expression'));
  const shared = received || calls.some((call) => !callsLibrary(call, modules));
  const repeats = (use: Node): boolean => (use.closest('for_statement', ...FUNCTIONS)?.start ?? 0) > origin.start;
  return {
    id: `${origin.file.path} ${origin.start}`,
    received,
    shared,
    passedToDependency: calls.some((call) => !callsLibrary(call, modules) && callsDependency(call)),
    reused: shared || handovers.length > 1 || handovers.some(repeats),
  };
}

/** Two structs that are each made where they stand are never the same one. */
export function mayHoldSameStruct(a: Holder, b: Holder): boolean {
  return a.id === b.id || (a.shared && b.shared && (a.received || b.received));
}

function wholeUsesOf(variable: Binding): Node[] {
  return usesOf(variable).filter((use) => !use.as('operand', 'selector_expression') && use.parent?.role !== 'left');
}

/** The standard library, whose paths begin without a domain, only prints or encodes such a struct. */
function callsDependency(call: Node | undefined): boolean {
  const callee = call?.child('function');
  const [meaning] = callee ? meaningsOf(callee) : [];
  if (!callee || !meaning) return false;
  return /^[^/]+\./.test(meaning.package) && directoryOfPackage(callee.file, meaning.package) === undefined;
}
