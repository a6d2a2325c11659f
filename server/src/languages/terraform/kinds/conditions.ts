import type { RuleContext } from '../../../engine/check/kind';
import type { Risk, Safety } from '../../../engine/model/fix';
import { childScopes, descend, isDynamic, lacks, rootScope, splitPath, type Scope } from '../module/scopes';
import { certainly, isNeverNull, isSame, outcomesOf } from '../module/values';
import type { Condition } from '../schema';
import { expressionOf } from '../syntax/expression';
import { attributeNamed, type Attribute, type Scalar } from '../syntax/model';

/** `likely` is what the files suggest but cannot prove: a variable's default, say, which `-var` can replace. */
export type Truth = 'yes' | 'likely' | 'maybe' | 'no';

const STRONGEST_FIRST: readonly Truth[] = ['yes', 'likely', 'maybe'];

export interface Conditions {
  /** Each must hold, as far as the files show. */
  readonly when?: readonly Condition[];
  /** Each must be known not to hold. */
  readonly unless?: readonly Condition[];
  /** None may hold as far as the files show, and one that might hold leaves the fix for review. */
  readonly except?: readonly Condition[];
  /** One that might hold leaves the fix for review. */
  readonly reviewIf?: readonly Condition[];
}

export interface Applicability {
  /** A condition that cannot be proved either way, so that the rule may not apply after all. */
  readonly unproved?: Condition;
  /** The most that a fix can claim, by `reviewIf`. */
  readonly ceiling: Safety;
}

/** Undefined if the rule does not apply in the scope. */
export function applicability(scope: Scope, conditions: Conditions): Applicability | undefined {
  const { when = [], unless = [], except = [], reviewIf = [] } = conditions;
  const first = (list: readonly Condition[], ...truths: Truth[]): Condition | undefined =>
    list.find((condition) => truths.includes(truthOf(scope, condition)));
  if (first(when, 'maybe', 'no') ?? first(unless, ...STRONGEST_FIRST) ?? first(except, 'yes', 'likely')) {
    return undefined;
  }
  return {
    unproved: first(except, 'maybe') ?? first(when, 'likely'),
    ceiling: first(reviewIf, ...STRONGEST_FIRST) ? 'review' : 'safe',
  };
}

function nameOf({ path }: Condition): string {
  return path.replace(/^\//, '');
}

export function conditionDoubt({ unproved }: Applicability): Risk {
  return unproved && `that may be wrong for some values of \`${nameOf(unproved)}\``;
}

/** The rule's message, with "may" where it rests on a value that cannot be proved. */
export function messageFor({ rule }: RuleContext, { unproved }: Pick<Applicability, 'unproved'>): string {
  return unproved ? `${rule.message} That may apply here, depending on \`${nameOf(unproved)}\`.` : rule.message;
}

export function leastSafe(...safeties: readonly (Safety | undefined)[]): Safety {
  return safeties.includes('review') ? 'review' : 'safe';
}

export function truthOf(scope: Scope, condition: Condition): Truth {
  const { parents, name } = splitPath(nameOf(condition));
  const start = condition.path.startsWith('/') ? rootScope(scope.declaration) : scope;
  const holders = descend(start, parents);
  if (holders.length === 0) return scope.declaration.overridden.includes(parents[0] ?? '') ? 'maybe' : 'no';
  const truths = holders.map((holder) => truthIn(holder, name, condition));
  return STRONGEST_FIRST.find((truth) => truths.includes(truth)) ?? 'no';
}

function truthIn(scope: Scope, name: string, condition: Condition): Truth {
  if (lacks(scope, name)) return 'no';
  const blocks = childScopes(scope, name);
  if (blocks.length > 0 && condition.varies) return blocks.some(isDynamic) ? 'yes' : 'no';
  if (blocks.length > 0) return blocks.every(isDynamic) ? 'maybe' : 'yes';
  const attribute = attributeNamed(scope.body, name);
  const overridden = !scope.parent && scope.declaration.overridden.includes(name);
  if (!attribute || overridden) return 'maybe';
  if (condition.varies) return certainly(outcomesOf(scope, attribute)) === undefined ? 'yes' : 'no';
  return valueTruth(scope, attribute, condition);
}

function valueTruth(scope: Scope, attribute: Attribute, { is, startsWith, written, possible }: Condition): Truth {
  const expression = expressionOf(scope.declaration.document, attribute);
  const anyValue = is === undefined && startsWith === undefined;
  if (expression.kind === 'template' && startsWith !== undefined) {
    if (expression.prefix.startsWith(startsWith)) return 'yes';
    return startsWith.startsWith(expression.prefix) ? 'maybe' : 'no';
  }
  if (anyValue && isNeverNull(scope, expression)) return 'yes';

  const holds = (value: Scalar): boolean =>
    anyValue ? value !== null : startsWith === undefined ? isSame(value, is) : String(value).startsWith(startsWith);
  const { values, open } = outcomesOf(scope, attribute);
  if (values.length > 0 && values.every(holds)) {
    if (!open) return 'yes';
    if (anyValue) return 'likely';
  }
  if ((written && values.length === 0) || (possible && values.some(holds))) return 'likely';
  return open || values.some(holds) ? 'maybe' : 'no';
}
