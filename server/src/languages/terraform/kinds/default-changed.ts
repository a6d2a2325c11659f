import { validityOf } from '../../../engine/catalog/fields';
import type { Check } from '../../../engine/check/kind';
import type { Fix } from '../../../engine/model/fix';
import { atLeast, shortVersion } from '../../../engine/model/version';
import type { FileEdit } from '../../../engine/text/edits';
import { setValue } from '../edits/builders';
import { argument, operand } from '../edits/items';
import { holdersOf, isOverridden, lacks, splitPath, type Scope } from '../module/scopes';
import { outcomesOf, outcomesOfPart } from '../module/values';
import type { Spec } from '../schema';
import { codeOf, expressionOf } from '../syntax/expression';
import { attributeNamed, textOf, type Expression, type Scalar } from '../syntax/model';
import { writeScalar } from '../syntax/strings';
import { applicability, conditionDoubt, leastSafe, messageFor } from './conditions';
import { valueWithout } from './conflict';
import { withRisk } from './doubts';
import { assignment } from './hits';
import { assign } from './required';

export const defaultChanged: Check<Spec<'default-changed'>> = function* (context, spec) {
  const { name } = splitPath(spec.path);
  const { minimum } = context.module;
  const tooEarly = spec.oldFrom !== undefined && !atLeast(minimum ?? '0.0.0', spec.oldFrom) && spec.oldFrom;
  for (const scope of holdersOf(context, spec)) {
    const attribute = isOverridden(scope, name) ? undefined : attributeNamed(scope.body, name);
    // In `var.other == null ? var.own : null` the exception is taken care of, and only `var.own` is in question.
    const handled = attribute && spec.except?.find(({ path }) => valueWithout(scope, name, path));
    const part = handled && valueWithout(scope, name, handled.path);
    if (part ? !outcomesOfPart(scope, part).values.includes(null) : !takesDefault(scope, name)) continue;
    const applies = applicability(scope, { ...spec, except: spec.except?.filter((other) => other !== handled) });
    if (!applies) continue;

    const fix = (verb: string, value: Scalar | undefined, traits: Pick<Fix, 'safety' | 'restoresDefault'>): Fix[] => {
      const edits = value === undefined || value === null ? [] : writeDefault(scope, name, value, part);
      if (edits.length === 0) return [];
      return [{ title: `${verb}: ${assignment(name, value ?? null)}`, edits, ...traits, ...validityOf(spec) }];
    };
    // Where the rule may not be needed, the old default still does no harm. Beside an exception it can.
    const besideException = spec.except?.some((condition) => condition === applies.unproved);
    const keep = fix('Keep the old behaviour', spec.old, {
      safety: leastSafe(spec.safety, applies.ceiling),
      restoresDefault: true,
    }).map((old) =>
      withRisk(
        old,
        spec,
        besideException && conditionDoubt(applies),
        tooEarly && `that was the default only from ${shortVersion(tooEarly)}`,
      ),
    );
    const accept = fix('Accept the new default', spec.new, { safety: 'review' });
    yield {
      span: attribute?.key ?? scope.head,
      subject: scope.declaration.address,
      message:
        messageFor(context, applies) + (attribute ? ' The value here may be null, which takes the default.' : ''),
      fixes: spec.prefer === 'old' ? [...keep, ...accept] : [...accept, ...keep],
    };
  }
};

/** The argument is left out, or the files show that it may be null. */
export function takesDefault(scope: Scope, name: string): boolean {
  const attribute = isOverridden(scope, name) ? undefined : attributeNamed(scope.body, name);
  return attribute ? outcomesOf(scope, attribute).values.includes(null) : lacks(scope, name);
}

/** Gives an argument a value wherever it, or a part of it, is left out or null. */
export function writeDefault(scope: Scope, name: string, value: Scalar, part?: Expression): FileEdit[] {
  const { document } = scope.declaration;
  const attribute = attributeNamed(scope.body, name);
  const expression = part ?? (attribute && expressionOf(document, attribute));
  if (!attribute || !expression || expression.kind === 'literal') return assign(scope, name, value);
  if (expression.kind === 'conditional' && document.syntax === 'native') {
    const branches = [expression.then, expression.otherwise];
    const [unset, ...more] = branches.filter((branch) => branch.kind !== 'literal' || branch.value === null);
    if (unset?.kind === 'literal' && more.length === 0) return setValue(document, attribute, { literal: value }, unset);
  }
  if (part && document.syntax === 'json') return [];
  const code = part ? textOf(document, part) : codeOf(document, attribute);
  if (code === undefined) return [];
  // `coalesce` also skips an empty string, which may be meant.
  const fallback =
    typeof value === 'string'
      ? `${operand(code)} == null ? ${writeScalar(value)} : ${operand(code)}`
      : `coalesce(${argument(code)}, ${writeScalar(value)})`;
  return setValue(document, attribute, { code: part ? operand(fallback) : fallback }, part);
}
