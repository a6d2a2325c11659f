import * as z from 'zod';
import { safetyField, validityOf, versionField } from '../../../engine/catalog/fields';
import { defineKind } from '../../../engine/check/kind';
import type { Fix } from '../../../engine/model/fix';
import { runsAtLeast } from '../../../engine/model/root-version';
import { shortVersion } from '../../../engine/model/version';
import type { FileEdit } from '../../../engine/text/edits';
import { setArgument, setValue } from '../edits/builders';
import { asArgument, asOperand } from '../edits/items';
import { checkConditions, conditionFields, scalarField } from '../semantics/conditions';
import { holdersOf, lastName, type Scope } from '../semantics/scope';
import { possibleValues } from '../semantics/values';
import { codeOf } from '../syntax/embedded';
import { writeScalar } from '../syntax/strings';
import type { Expression, Scalar } from '../syntax/tree';
import { valueWithout } from './conflict';
import { fixFields, targetSchema, triggersOfHolder } from './shared/fields';
import { assignment, messageFor } from './shared/hits';
import { conditionRisk, leastSafe, withRuleRisk } from './shared/risks';

export const defaultChanged = defineKind({
  name: 'default-changed',
  description:
    'Finds an argument with a new default that is left out or may be null. The fixes write the old or the new default.',
  schema: targetSchema({
    ...fixFields,
    ...conditionFields,
    old: scalarField.describe('The old default.'),
    oldFrom: versionField.optional().describe('The first release that had the old default.'),
    new: scalarField.optional().describe('The new default, if there is one.'),
    safety: safetyField.describe('The safety of writing the old default. Writing the new one always needs review.'),
    prefer: z.enum(['old', 'new']).default('old').describe('Which of the two fixes comes first.'),
  }),
  triggers: (spec, dependency) => triggersOfHolder(spec, dependency),
  *check(context, spec) {
    const { oldFrom } = spec;
    const name = lastName(spec.path);
    const mayBeTooEarly = oldFrom !== undefined && !runsAtLeast(context.root, oldFrom);
    const releaseRisk = mayBeTooEarly && `that was the default only from ${shortVersion(oldFrom)}`;
    for (const scope of holdersOf(context, spec)) {
      const attribute = scope.effectiveAttribute(name);
      // In `var.other == null ? var.own : null` the exception is taken care of, and only `var.own` is in question.
      const handled = attribute && spec.except?.find(({ path }) => valueWithout(scope, name, path));
      const part = handled && valueWithout(scope, name, handled.path);
      if (part ? !possibleValues(scope, part).values.includes(null) : !takesDefault(scope, name)) continue;
      const met = checkConditions(scope, { ...spec, except: spec.except?.filter((other) => other !== handled) });
      if (!met) continue;

      const write = (verb: string, value: Scalar, traits: Pick<Fix, 'safety' | 'restoresDefault'>): Fix[] => {
        const edits = value === null ? [] : writeDefault(scope, name, value, part);
        return edits.length === 0
          ? []
          : [{ title: `${verb}: ${assignment(name, value)}`, edits, ...traits, ...validityOf(spec) }];
      };
      // Where the rule may not be needed, the old default still does no harm. Beside an exception it can.
      const exceptionRisk = spec.except?.some((condition) => condition === met.unproved) && conditionRisk(met);
      const traits = { safety: leastSafe(spec.safety, met.safety), restoresDefault: true };
      const keep = write('Keep the old behaviour', spec.old, traits).map((fix) =>
        withRuleRisk(fix, spec, exceptionRisk, releaseRisk),
      );
      const accept = write('Accept the new default', spec.new ?? null, { safety: 'review' });
      yield scope.hit(attribute?.key ?? scope.head, {
        message: messageFor(context, met) + (attribute ? ' The value here may be null, which takes the default.' : ''),
        fixes: spec.prefer === 'old' ? [...keep, ...accept] : [...accept, ...keep],
      });
    }
  },
});

/** The argument is left out, or the files show that it may be null. */
export function takesDefault(scope: Scope, name: string): boolean {
  const attribute = scope.effectiveAttribute(name);
  return attribute ? possibleValues(scope, attribute.value).values.includes(null) : scope.lacks(name);
}

/** Gives an argument a value wherever it, or a part of it, is left out or null. */
export function writeDefault(scope: Scope, name: string, value: Scalar, part?: Expression): FileEdit[] {
  const { document } = scope;
  const attribute = scope.attribute(name);
  const expression = part ?? attribute?.value;
  if (!attribute || !expression || expression.kind === 'literal') return setArgument(scope, name, value);
  if (expression.kind === 'conditional' && document.syntax === 'native') {
    const branches = [expression.then, expression.otherwise];
    const [unset, ...more] = branches.filter((branch) => branch.kind !== 'literal' || branch.value === null);
    if (unset?.kind === 'literal' && more.length === 0) return setValue(document, attribute, { literal: value }, unset);
  }
  const code = part && document.syntax === 'json' ? undefined : codeOf(document, expression);
  if (code === undefined) return [];
  // `coalesce` also skips an empty string, which may be meant.
  const fallback =
    typeof value === 'string'
      ? `${asOperand(code)} == null ? ${writeScalar(value)} : ${asOperand(code)}`
      : `coalesce(${asArgument(code)}, ${writeScalar(value)})`;
  return setValue(document, attribute, { code: part ? asOperand(fallback) : fallback }, part);
}
