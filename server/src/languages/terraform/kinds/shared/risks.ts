import { withRisks, type Fix, type Risk, type Safety } from '../../../../engine/model/fix';
import { relativeName, type ConditionsMet } from '../../semantics/conditions';
import { isIgnored } from '../../semantics/ignore-changes';
import { isReferenced } from '../../semantics/references';
import type { Scope } from '../../semantics/scope';

/** The reasons why a fix that is usually safe needs review in one place. */

export function leastSafe(...safeties: readonly (Safety | undefined)[]): Safety {
  return safeties.includes('review') ? 'review' : 'safe';
}

/** As `withRisks`, but a fix that needs review anyway gives the `risk` of its rule first. */
export function withRuleRisk(fix: Fix, { risk }: { readonly risk?: string }, ...risks: readonly Risk[]): Fix {
  return withRisks(fix, fix.safety === 'review' && risk, ...risks);
}

export function conditionRisk({ unproved }: ConditionsMet): Risk {
  return unproved && `that may be wrong for some values of \`${relativeName(unproved)}\``;
}

/** Deleting or renaming an argument in one file lets through the value that it hid in another. */
export function overrideRisk(scope: Scope, ...names: readonly string[]): Risk {
  const shared = names.find((name) => scope.isSetElsewhere(name));
  return shared !== undefined && `another file sets \`${shared}\` too, and may then decide`;
}

/** Until the upgrade, an expression that reads a deleted argument quietly gets another value. */
export function readRisk(scope: Scope, path: string): Risk {
  return isReferenced(scope, path) && 'what reads it may get another value';
}

export const IGNORE_RISK = 'with `ignore_changes` the new setting may be skipped, or force a replacement';

/** Terraform keeps the value in state for an ignored argument, and an argument that is new has none there. */
export function ignoreRisk(scope: Scope, ...paths: readonly string[]): Risk {
  return (paths.some((path) => isIgnored(scope, path)) || scope.top.isSetElsewhere('lifecycle')) && IGNORE_RISK;
}
