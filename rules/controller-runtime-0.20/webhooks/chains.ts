import { destinationOf } from '../../../server/src/languages/go/field-uses';
import type { GoFile } from '../../../server/src/languages/go/file';
import { callOf, type Node } from '../../../server/src/languages/go/node';
import { localAt, referencesTo, usesOf, type Binding } from '../../../server/src/languages/go/scope';
import { IMPORTS, ROOT, type Role } from './library';

export interface Step {
  readonly name: Node;
  readonly call: Node;
  /** It is in a branch, so it may not run. */
  readonly conditional: boolean;
}

/** The calls on one webhook builder, whether in one expression or through variables. */
export interface Chain {
  readonly start: Node;
  readonly steps: readonly Step[];
  /** The call that names the API type: `For`, or since 0.23 the constructor. */
  readonly naming: Node | undefined;
  readonly object: Node | undefined;
  /** The name to underline. */
  readonly key: Node;
  /** Every call on the builder is among `steps`: it is completed here and handed to nobody. */
  readonly closed: boolean;
}

const CONSTRUCTORS = [`${ROOT}.NewWebhookManagedBy`, `${IMPORTS.builder}.WebhookManagedBy`];

export function chainsIn(file: GoFile): Chain[] {
  return referencesTo(file, CONSTRUCTORS).flatMap((reference) => {
    const start = callOf(reference.as('operand', 'index_expression') ?? reference);
    return start ? [follow(reference, start)] : [];
  });
}

function follow(reference: Node, start: Node): Chain {
  const steps: Step[] = [];
  const variables = new Set<Binding>();
  const block = start.closest('block');
  const pending = [start];
  let escapes = false;
  for (let value = pending.pop(); value; value = pending.pop()) {
    const name = value.as('operand', 'selector_expression')?.child('field');
    const call = name && callOf(name);
    const target = destinationOf(value);
    const variable = target?.type === 'identifier' ? localAt(target, target.text) : undefined;
    if (name && call) {
      steps.push({ name, call, conditional: call.closest('block') !== block && !leadsToComplete(call) });
      if (name.text !== 'Complete') pending.push(call);
    } else if (value.parent?.type === 'parenthesized_expression') pending.push(value.parent);
    else if (variable) {
      if (!variables.has(variable)) pending.push(...usesUntilReplaced(variable, value));
      variables.add(variable);
    } else escapes ||= value.parent?.type !== 'expression_statement' && value.parent?.role !== 'left';
  }
  steps.sort((a, b) => a.name.start - b.name.start);

  const named = steps.find(({ name }) => name.text === 'For');
  const generic = start.list('arguments')[1];
  return {
    start,
    steps,
    naming: generic ? start : named?.call,
    object: generic ?? named?.call.list('arguments')[0],
    key: named?.name ?? reference,
    closed: !escapes && steps.some(({ name }) => name.text === 'Complete'),
  };
}

/** A call in the same expression as `Complete` runs whenever the webhook is registered at all. */
function leadsToComplete(call: Node): boolean {
  for (let next: Node | undefined = call; next; next = next.parent?.as('function', 'call_expression')) {
    if (next.child('function')?.child('field')?.text === 'Complete') return true;
  }
  return false;
}

/** One variable may hold several builders in turn. */
function usesUntilReplaced(variable: Binding, from: Node): Node[] {
  const uses = usesOf(variable).filter(({ start }) => start > from.end);
  const replaced = uses.findIndex((use) => {
    const value = use.parent?.as('left', 'assignment_statement')?.child('right');
    return value !== undefined && !uses.some(({ start }) => value.start <= start && start < value.end);
  });
  return replaced === -1 ? uses : uses.slice(0, replaced);
}

/** The calls that give a chain its defaulter or its validator. */
export function stepsFor(chain: Chain, role: Role): Step[] {
  return chain.steps.filter(({ name }) => name.text === `With${role}` || name.text === `WithCustom${role}`);
}

/** The method that takes an implementation with untyped parameters, in the form of the builder that a chain uses. */
export function untypedMethodFor(chain: Chain, role: Role): string {
  return chain.naming === chain.start ? `WithCustom${role}` : `With${role}`;
}
