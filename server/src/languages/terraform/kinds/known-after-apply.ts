import { defineKind } from '../../../engine/check/kind';
import { mayBeKnownAfterApply } from '../semantics/known-after-apply';
import { argumentsAt } from '../semantics/scope';
import { pathFields, targetSchema, triggersOfPath } from './shared/fields';

export const knownAfterApply = defineKind({
  name: 'known-after-apply',
  description: 'Finds an argument, or an entry of it, that reads what a resource computes or calls `timestamp`.',
  schema: targetSchema(pathFields),
  triggers: (spec, dependency) => triggersOfPath(spec, dependency),
  *check(context, spec) {
    for (const { scope, attribute } of argumentsAt(context, spec)) {
      const parts = attribute.value.kind === 'object' ? attribute.value.members : [attribute];
      for (const { key, value } of parts) if (mayBeKnownAfterApply(scope, value)) yield scope.hit(key);
    }
  },
});
