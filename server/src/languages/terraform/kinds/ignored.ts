import { defineKind } from '../../../engine/check/kind';
import { pathFields, targetSchema, triggersOfPath } from './shared/fields';
import { ignoreHits, stopIgnoring } from './shared/hits';

export const ignored = defineKind({
  name: 'ignored',
  description: 'Finds an entry of `ignore_changes` that now does harm. The fix removes it.',
  schema: targetSchema(pathFields),
  triggers: (spec, dependency) => triggersOfPath(spec, dependency, 'ignore_changes'),
  check: (context, spec) => ignoreHits(context, spec, (entry) => stopIgnoring(entry, 'review')),
});
