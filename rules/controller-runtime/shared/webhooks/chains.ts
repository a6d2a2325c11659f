import {
  callChainFrom,
  type CallChain,
  type Step,
  type GoFile,
  callOf,
  type Node,
  referencesTo,
} from '../../../../server/src/languages/go/api';
import { IMPORTS, ROOT, type Role } from './library';

/** The calls on one webhook builder. */
export interface Chain extends CallChain {
  readonly start: Node;
  /** The call that names the API type: `For`, or since 0.23 the constructor. */
  readonly naming: Node | undefined;
  readonly object: Node | undefined;
  /** The name to underline. */
  readonly key: Node;
}

const CONSTRUCTORS = [`${ROOT}.NewWebhookManagedBy`, `${IMPORTS.builder}.WebhookManagedBy`];

export function chainsIn(file: GoFile): Chain[] {
  return referencesTo(file, CONSTRUCTORS).flatMap((reference) => {
    const start = callOf(reference.as('operand', 'index_expression') ?? reference);
    return start ? [follow(reference, start)] : [];
  });
}

function follow(reference: Node, start: Node): Chain {
  const { steps, closed } = callChainFrom(start, ['Complete']);
  const named = steps.find(({ name }) => name.text === 'For');
  const generic = start.list('arguments')[1];
  return {
    start,
    steps,
    naming: generic ? start : named?.call,
    object: generic ?? named?.call.list('arguments')[0],
    key: named?.name ?? reference,
    closed,
  };
}

/** The calls that give a chain its defaulter or its validator. */
export function stepsFor(chain: Chain, role: Role): Step[] {
  return chain.steps.filter(({ name }) => name.text === `With${role}` || name.text === `WithCustom${role}`);
}

/** The method that takes an implementation with untyped parameters, in the form of the builder that a chain uses. */
export function untypedMethodFor(chain: Chain, role: Role): string {
  return chain.naming === chain.start ? `WithCustom${role}` : `With${role}`;
}
