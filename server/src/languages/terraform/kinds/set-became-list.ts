import { defineKind } from '../../../engine/check/kind';
import { readsOf } from '../semantics/references';
import { pathFields, targetSchema, triggersOfPath } from './shared/fields';

export const setBecameList = defineKind({
  name: 'set-became-list',
  description: 'Finds a `for` that uses the keys of a set that is now a list, where they become positions.',
  schema: targetSchema(pathFields),
  triggers: (spec, dependency) => triggersOfPath(spec, dependency),
  check: (context, spec) =>
    readsOf(context, spec)
      .filter(({ position, steps, traversal }) => position === steps.length - 1 && traversal.loop?.keyName)
      .map(({ step, subject }) => ({ span: step, subject })),
});
