import * as z from 'zod';
import { patternField } from '../../../engine/catalog/fields';
import { defineKind } from '../../../engine/check/kind';
import type { Fix } from '../../../engine/model/fix';
import { matchesPattern } from '../../../engine/text/pack-pattern';
import { setValue } from '../edits/builders';
import { scalarField } from '../semantics/conditions';
import { argumentsAt } from '../semantics/scope';
import { isSame } from '../semantics/values';
import { writeScalar } from '../syntax/strings';
import { literalOf, type Expression, type ObjectMember } from '../syntax/tree';
import { pathFields, scalarsField, targetSchema, triggersOfPath } from './shared/fields';

export const mapEntry = defineKind({
  name: 'map-entry',
  description: 'Finds the entries of a map that have a certain key or value. The fixes offer other values.',
  schema: targetSchema({
    ...pathFields,
    keys: z.array(z.string().min(1)).optional().describe('The key starts with one of these.'),
    pattern: patternField.optional().describe('A regular expression that a key must match. The others are reported.'),
    old: scalarField.optional().describe('The value is this.'),
    choices: scalarsField.describe('The values to offer instead.'),
  }),
  triggers(spec, dependency) {
    const values = spec.old === undefined ? [] : [[spec.old === '' ? '""' : String(spec.old)]];
    return [...triggersOfPath(spec, dependency), ...(spec.keys ? [spec.keys] : values)];
  },
  *check(context, spec) {
    for (const { scope, attribute } of argumentsAt(context, spec)) {
      const { document } = scope;
      // The fixes write a JSON value, which cannot stand in code inside a string.
      if (document.syntax === 'json' && attribute.value.inner) continue;
      for (const { name, key, value } of membersOf(attribute.value)) {
        if (spec.keys && !spec.keys.some((prefix) => name?.startsWith(prefix))) continue;
        if (spec.pattern !== undefined && (name === undefined || matchesPattern(spec.pattern, name))) continue;
        if (spec.old !== undefined && !isSame(literalOf(value), spec.old)) continue;
        const fixes = spec.choices.map((literal): Fix => ({
          title: `Use \`${writeScalar(literal)}\``,
          safety: 'review',
          edits: setValue(document, attribute, { literal }, value),
        }));
        yield scope.hit(key, { fixes });
      }
    }
  },
});

function membersOf(map: Expression): readonly ObjectMember[] {
  if (map.kind === 'object') return map.members;
  if (map.kind === 'conditional') return [map.then, map.otherwise].flatMap(membersOf);
  return map.kind === 'call' && (map.name === 'merge' || map.name === 'tomap') ? map.arguments.flatMap(membersOf) : [];
}
