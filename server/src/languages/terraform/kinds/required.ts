import { validityOf } from '../../../engine/catalog/fields';
import type { Check } from '../../../engine/check/kind';
import type { Fix } from '../../../engine/model/fix';
import type { FileEdit } from '../../../engine/text/edits';
import { insertItems, setValue, withBlank } from '../edits/builders';
import { holdersOf, isOverridden, lacks, splitPath, type Scope } from '../module/scopes';
import { certainly, isSame, outcomesOf } from '../module/values';
import type { Spec } from '../schema';
import { attributeNamed, type Scalar } from '../syntax/model';
import { writeScalar } from '../syntax/strings';
import { applicability, conditionDoubt, leastSafe, messageFor, type Applicability } from './conditions';
import { withRisk } from './doubts';
import { assignment } from './hits';

export const required: Check<Spec<'required'>> = function* (context, spec) {
  const { name } = splitPath(spec.path);
  for (const scope of holdersOf(context, spec)) {
    const attribute = isOverridden(scope, name) ? undefined : attributeNamed(scope.body, name);
    const value = attribute && certainly(outcomesOf(scope, attribute));
    const unset = attribute
      ? [null, ...spec.forbidden].some((rejected) => isSame(rejected, value))
      : lacks(scope, name);
    const applies = unset ? applicability(scope, spec) : undefined;
    if (!applies) continue;
    yield {
      span: attribute?.key ?? scope.head,
      subject: scope.declaration.address,
      message: messageFor(context, applies),
      fixes: fixesFor(scope, name, spec, applies),
    };
  }
};

/** Sets an argument, whether or not it is there already. */
export function assign(scope: Scope, name: string, literal: Scalar): FileEdit[] {
  const attribute = attributeNamed(scope.body, name);
  if (attribute) return setValue(scope.declaration.document, attribute, { literal });
  return insertItems(scope, [{ name, value: { literal } }]);
}

function fixesFor(scope: Scope, name: string, spec: Spec<'required'>, applies: Applicability): Fix[] {
  const forUser = { safety: 'review', needsInput: true, ...validityOf(spec) } as const;
  const set = (value: Scalar): Fix => ({
    ...forUser,
    title: `Set ${assignment(name, value)}`,
    edits: assign(scope, name, value),
  });
  if (spec.block)
    return [
      { ...forUser, title: `Add a \`${name}\` block to fill in`, edits: insertItems(scope, [{ name, items: [] }]) },
    ];
  if (spec.new !== undefined) {
    const fix = { ...set(spec.new), safety: leastSafe(spec.safety, applies.ceiling), needsInput: false };
    return [withRisk(fix, spec, conditionDoubt(applies))];
  }
  if (spec.choices.length > 0) return spec.choices.map(set);
  const edits = withBlank(assign(scope, name, spec.blank), name, writeScalar(spec.blank));
  return [{ ...forUser, title: `Add \`${name}\` to fill in`, edits }];
}
