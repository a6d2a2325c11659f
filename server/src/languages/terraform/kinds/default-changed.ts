import type { Check, Fix } from '../../../engine/rule';
import type { FileEdit } from '../../../engine/text';
import { setValue } from '../edits/builders';
import { argument, operand } from '../edits/items';
import { holdersOf, isOverridden, lacks, splitPath, type Scope } from '../module/scopes';
import { outcomesOf } from '../module/values';
import type { Spec } from '../schema';
import { codeOf, expressionOf, literalOf } from '../syntax/expression';
import { attributeNamed, type Attribute, type Scalar } from '../syntax/model';
import { writeScalar } from '../syntax/strings';
import { applicability, leastSafe } from './conditions';
import { assignment, validityOf } from './hits';
import { assign } from './required';

export const defaultChanged: Check<Spec<'default-changed'>> = function* (context, spec) {
  const { name } = splitPath(spec.path);
  for (const scope of holdersOf(context, spec)) {
    const attribute = isOverridden(scope, name) ? undefined : attributeNamed(scope.body, name);
    if (attribute ? !outcomesOf(scope, attribute).values.includes(null) : !lacks(scope, name)) continue;
    const ceiling = applicability(scope, spec);
    if (!ceiling) continue;

    const fix = (verb: string, value: Scalar | undefined, traits: Pick<Fix, 'safety' | 'restoresDefault'>): Fix[] => {
      const edits = value === undefined || value === null ? [] : writeDown(scope, name, attribute, value);
      if (edits.length === 0) return [];
      return [{ title: `${verb}: ${assignment(name, value ?? null)}`, edits, ...traits, ...validityOf(spec) }];
    };
    const keep = fix('Keep the old behaviour', spec.old, {
      safety: leastSafe(spec.keep, ceiling),
      restoresDefault: true,
    });
    const accept = fix('Accept the new default', spec.new, { safety: 'review' });
    yield {
      span: attribute?.key ?? scope.head,
      subject: scope.declaration.address,
      message: attribute && `${context.rule.message} The value here may be null, which takes the default.`,
      fixes: spec.prefer === 'old' ? [...keep, ...accept] : [...accept, ...keep],
    };
  }
};

function writeDown(scope: Scope, name: string, attribute: Attribute | undefined, value: Scalar): FileEdit[] {
  const { document } = scope.declaration;
  if (!attribute || literalOf(document, attribute) === null) return assign(scope, name, value);
  const expression = expressionOf(document, attribute);
  if (expression.kind === 'conditional' && document.syntax === 'native') {
    const branches = [expression.then, expression.otherwise];
    const [unset, ...more] = branches.filter((branch) => branch.kind !== 'literal' || branch.value === null);
    if (unset?.kind === 'literal' && more.length === 0) return setValue(document, attribute, { literal: value }, unset);
  }
  const code = codeOf(document, attribute);
  if (code === undefined) return [];
  // `coalesce` also skips an empty string, which may be meant.
  const fallback =
    typeof value === 'string'
      ? `${operand(code)} == null ? ${writeScalar(value)} : ${operand(code)}`
      : `coalesce(${argument(code)}, ${writeScalar(value)})`;
  return setValue(document, attribute, { code: fallback });
}
