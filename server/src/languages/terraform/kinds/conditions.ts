import type { Safety } from '../../../engine/rule';
import { childScopes, descend, isDynamic, lacks, rootScope, splitPath, type Scope } from '../module/scopes';
import { isSame, outcomesOf } from '../module/values';
import type { Condition } from '../schema';
import { expressionOf } from '../syntax/expression';
import { attributeNamed, type Attribute, type Scalar } from '../syntax/model';

export type Truth = 'yes' | 'no' | 'maybe';

const NEVER_NULL = new Set(['jsonencode', 'file', 'templatefile', 'format', 'join', 'coalesce', 'merge', 'concat']);

export interface Conditions {
  /** Each must be known to hold. */
  readonly when?: readonly Condition[];
  /** Each must be known not to hold. */
  readonly unless?: readonly Condition[];
  /** None may be known to hold, and one that might hold leaves the fix for review. */
  readonly except?: readonly Condition[];
  /** One that might hold leaves the fix for review. */
  readonly reviewIf?: readonly Condition[];
}

/** Whether a rule applies in a scope, and if it does, the most that its fix can claim. */
export function applicability(scope: Scope, conditions: Conditions): Safety | undefined {
  const { when = [], unless = [], except = [], reviewIf = [] } = conditions;
  if (when.some((condition) => truthOf(scope, condition) !== 'yes')) return undefined;
  if (unless.some((condition) => truthOf(scope, condition) !== 'no')) return undefined;
  const exceptions = except.map((condition) => truthOf(scope, condition));
  if (exceptions.includes('yes')) return undefined;
  return exceptions.includes('maybe') || reviewIf.some((condition) => truthOf(scope, condition) !== 'no')
    ? 'review'
    : 'safe';
}

export function leastSafe(...safeties: readonly (Safety | undefined)[]): Safety {
  return safeties.includes('review') ? 'review' : 'safe';
}

export function truthOf(scope: Scope, condition: Condition): Truth {
  const { parents, name } = splitPath(condition.path.replace(/^\//, ''));
  const start = condition.path.startsWith('/') ? rootScope(scope.declaration) : scope;
  const holders = descend(start, parents);
  if (holders.length === 0) return scope.declaration.overridden.includes(parents[0] ?? '') ? 'maybe' : 'no';
  const truths = holders.map((holder) => truthIn(holder, name, condition));
  return truths.includes('yes') ? 'yes' : truths.includes('maybe') ? 'maybe' : 'no';
}

function truthIn(scope: Scope, name: string, condition: Condition): Truth {
  if (lacks(scope, name)) return 'no';
  const blocks = childScopes(scope, name);
  if (blocks.length > 0) return blocks.every(isDynamic) ? 'maybe' : 'yes';
  const attribute = attributeNamed(scope.body, name);
  const overridden = !scope.parent && scope.declaration.overridden.includes(name);
  return attribute && !overridden ? valueTruth(scope, attribute, condition) : 'maybe';
}

function valueTruth(scope: Scope, attribute: Attribute, { is, startsWith, written }: Condition): Truth {
  const expression = expressionOf(scope.declaration.document, attribute);
  const anyValue = is === undefined && startsWith === undefined;
  if (expression.kind === 'template' && startsWith !== undefined) {
    if (expression.prefix.startsWith(startsWith)) return 'yes';
    return startsWith.startsWith(expression.prefix) ? 'maybe' : 'no';
  }
  if (anyValue && ['template', 'tuple', 'object', 'for', 'operation'].includes(expression.kind)) return 'yes';

  if (anyValue && expression.kind === 'call' && NEVER_NULL.has(expression.name)) return 'yes';

  const holds = (value: Scalar): boolean =>
    anyValue ? value !== null : startsWith === undefined ? isSame(value, is) : String(value).startsWith(startsWith);
  const { values, open } = outcomesOf(scope, attribute);
  if (values.length > 0 && values.every(holds) && (anyValue || !open)) return 'yes';
  if (written && values.length === 0) return 'yes';
  return open || values.some(holds) ? 'maybe' : 'no';
}
