import type { Check } from '../../../engine/check/kind';
import type { Fix } from '../../../engine/model/fix';
import { setValue } from '../edits/builders';
import { argumentsAt } from '../module/scopes';
import { isSame } from '../module/values';
import type { Spec } from '../schema';
import { expressionOf } from '../syntax/expression';
import type { Expression, Member } from '../syntax/model';
import { writeScalar } from '../syntax/strings';

export const mapEntry: Check<Spec<'map-entry'>> = function* (context, spec) {
  for (const { scope, attribute } of argumentsAt(context, spec)) {
    const { document, address } = scope.declaration;
    // The parts of code inside a JSON string have no place of their own in the file.
    if (document.syntax === 'json' && attribute.expression?.kind !== 'object') continue;
    for (const member of membersOf(expressionOf(document, attribute))) {
      if (!matches(member, spec)) continue;
      const fixes = spec.choices.map((literal): Fix => ({
        title: `Use \`${writeScalar(literal)}\``,
        safety: 'review',
        edits: setValue(document, attribute, { literal }, member.value),
      }));
      yield { span: member.key, subject: address, fixes };
    }
  }
};

function membersOf(map: Expression): readonly Member[] {
  if (map.kind === 'object') return map.members;
  if (map.kind === 'conditional') return [map.then, map.otherwise].flatMap(membersOf);
  return map.kind === 'call' && (map.name === 'merge' || map.name === 'tomap') ? map.arguments.flatMap(membersOf) : [];
}

function matches({ name, value }: Member, spec: Spec<'map-entry'>): boolean {
  if (spec.keys && !spec.keys.some((key) => name?.startsWith(key))) return false;
  return spec.old === undefined || (value.kind === 'literal' && isSame(value.value, spec.old));
}
