import * as z from 'zod';
import { defineKind } from '../../../engine/check/kind';
import { holdersOf, lastName } from '../semantics/scope';
import { pathFields, targetSchema, triggersOfPath } from './shared/fields';

export const tooManyBlocks = defineKind({
  name: 'too-many-blocks',
  description: 'Finds the first static block beyond a new limit.',
  schema: targetSchema({ ...pathFields, maxItems: z.int().min(1).default(1).describe('How many are allowed.') }),
  triggers: (spec, dependency) => triggersOfPath(spec, dependency),
  *check(context, spec) {
    for (const scope of holdersOf(context, spec)) {
      const surplus = scope.children(lastName(spec.path)).filter(({ isDynamic }) => !isDynamic)[spec.maxItems];
      if (surplus) yield scope.hit(surplus.head);
    }
  },
});
