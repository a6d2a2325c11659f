import { deletionSafetyField, validityOf } from '../../../engine/catalog/fields';
import { defineKind } from '../../../engine/check/kind';
import type { Fix } from '../../../engine/model/fix';
import { checkConditions, conditionFields } from '../semantics/conditions';
import { lastName } from '../semantics/scope';
import { certainValue } from '../semantics/values';
import { isBlock } from '../syntax/tree';
import { fixFields, nameField, targetSchema, triggersOfPath } from './shared/fields';
import { deletion, itemHits, renaming } from './shared/hits';
import { leastSafe, overrideRisk, withRuleRisk } from './shared/risks';

export const outputOnly = defineKind({
  name: 'output-only',
  description: 'Finds where an argument is set that can now only be read. The fix deletes it, or sets another instead.',
  schema: targetSchema({
    ...fixFields,
    safety: deletionSafetyField,
    to: nameField.optional().describe('The argument to set instead.'),
    superseded: deletionSafetyField.describe('The safety of deleting it where `to` is set already.'),
    reviewIf: conditionFields.reviewIf,
  }),
  triggers: (spec, dependency) => triggersOfPath(spec, dependency),
  check: (context, spec) =>
    itemHits(context, spec, (scope, item) => {
      if (!isBlock(item) && certainValue(scope, item.value) === null) return undefined;
      const { to, path } = spec;
      const isSuperseded = to !== undefined && scope.has(to);
      const safety = isSuperseded ? spec.superseded : spec.safety;
      if (safety === 'none') return [];
      const offer = (fix: Fix, ...names: string[]): Fix[] => [
        withRuleRisk({ ...fix, ...validityOf(spec) }, spec, overrideRisk(scope, lastName(path), ...names)),
      ];
      if (to === undefined || isSuperseded) return offer(deletion(scope, item, safety));
      return offer(
        renaming(scope.document, item.key, path, to, leastSafe(safety, checkConditions(scope, spec)?.safety)),
        to,
      );
    }),
});
