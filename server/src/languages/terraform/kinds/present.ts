import * as z from 'zod';
import { defineKind } from '../../../engine/check/kind';
import { checkConditions, conditionFields, truthOf } from '../semantics/conditions';
import { declarationsOf, lastName } from '../semantics/scope';
import { isBlock } from '../syntax/tree';
import { pathFields, targetSchema, triggersFor } from './shared/fields';
import { itemHits } from './shared/hits';

export const present = defineKind({
  name: 'present',
  description: 'Finds where an argument or block is set, or without `path` each block of the type. It has no fix.',
  schema: targetSchema({
    ...conditionFields,
    path: pathFields.path.optional(),
    form: z.enum(['argument', 'block']).optional().describe('Reports only this way of writing it.'),
  }),
  triggers: (spec, dependency) => triggersFor(spec, dependency, ...(spec.path ? [lastName(spec.path)] : [])),
  check(context, { path, ...spec }) {
    if (path === undefined) {
      return declarationsOf(context, spec).flatMap((scope) =>
        checkConditions(scope, spec) ? scope.hit(scope.head) : [],
      );
    }
    return itemHits(context, { ...spec, path }, (scope, item) => {
      // JSON writes both forms alike.
      const form = scope.document.syntax === 'json' ? undefined : isBlock(item) ? 'block' : 'argument';
      if (spec.form !== undefined && spec.form !== form) return undefined;
      return truthOf(scope, { path: lastName(path) }) !== 'no' && checkConditions(scope, spec) ? [] : undefined;
    });
  },
});
