import * as z from 'zod';
import { deletionSafetyField, oneOrMore, validityOf } from '../../../engine/catalog/fields';
import { defineKind } from '../../../engine/check/kind';
import { withRisks, type Fix } from '../../../engine/model/fix';
import { setValue } from '../edits/builders';
import { asOperand } from '../edits/items';
import { truthOf } from '../semantics/conditions';
import { holdersOf, lastName, type Scope } from '../semantics/scope';
import { codeOf, codeOfPart } from '../syntax/embedded';
import { isBlock, literalOf, type Attribute, type Block, type Expression } from '../syntax/tree';
import { fixFields, nameField, targetSchema, triggersOfPath } from './shared/fields';
import { deletion, messageFor } from './shared/hits';
import { overrideRisk, withRuleRisk } from './shared/risks';

const schema = targetSchema({
  ...fixFields,
  against: oneOrMore(nameField).describe('The arguments or blocks beside it that it conflicts with.'),
  safety: deletionSafetyField,
  possible: z.boolean().optional().describe('`false` reports only proved conflicts, and `true` only the others.'),
});

export const conflict = defineKind({
  name: 'conflict',
  description: 'Finds two things that can no longer both be set. The fix deletes the first wherever the other is set.',
  schema,
  triggers: (spec, dependency) => triggersOfPath(spec, dependency),
  *check(context, spec) {
    const name = lastName(spec.path);
    for (const scope of holdersOf(context, spec)) {
      const attribute = scope.effectiveAttribute(name);
      const [child] = scope.children(name);
      const [item, span] = attribute ? [attribute, attribute.key] : [child?.block, child?.head];
      if (!item || !span) continue;

      const truth = (path: string): string => truthOf(scope, { path });
      const rivals = spec.against.filter(
        (other) =>
          (scope.has(other) || scope.isSetElsewhere(other)) && truth(other) !== 'no' && !takeTurns(scope, name, other),
      );
      const rival =
        rivals.find((other) => truth(other) === 'yes') ??
        rivals.find((other) => truth(other) === 'likely') ??
        rivals[0];
      if (rival === undefined || truth(name) === 'no') continue;
      const unproved = [name, rival].find((path) => truth(path) !== 'yes');
      const isLikely = truth(name) !== 'maybe' && truth(rival) !== 'maybe';
      if (spec.possible === undefined ? !isLikely : spec.possible !== (unproved !== undefined)) continue;

      const message = messageFor(context, { unproved: unproved === undefined ? undefined : { path: unproved } });
      yield scope.hit(span, { message, fixes: giveWay(scope, item, rival, spec) });
    }
  },
});

/** A value such as `test ? 3 : null`: the code of its test, and the branch that is not null. */
function optionalValue(scope: Scope, name: string): { test: string; branch: Expression; when: boolean } | undefined {
  const value = scope.attribute(name)?.value;
  if (value?.kind !== 'conditional') return undefined;
  const when = literalOf(value.otherwise) === null;
  if (when === (literalOf(value.then) === null)) return undefined;
  return { test: codeOfPart(scope.document, value.test), when, branch: when ? value.then : value.otherwise };
}

/** The part of an argument that is used only while another is null: `300` in `var.other == null ? 300 : null`. */
export function valueWithout(scope: Scope, name: string, other: string): Expression | undefined {
  const own = optionalValue(scope, name);
  const attribute = scope.attribute(other);
  const code = attribute && codeOf(scope.document, attribute.value);
  if (!own || code === undefined) return undefined;
  return own.test === `${asOperand(code)} ${own.when ? '==' : '!='} null` ? own.branch : undefined;
}

/** Whether conditions see to it that at most one of two arguments is set. */
function takeTurns(scope: Scope, name: string, other: string): boolean {
  if (valueWithout(scope, name, other) ?? valueWithout(scope, other, name)) return true;
  const [own, theirs] = [optionalValue(scope, name), optionalValue(scope, other)];
  // Two different tests may be each other's opposite in more ways than can be recognised.
  return own !== undefined && theirs !== undefined && (own.test !== theirs.test || own.when !== theirs.when);
}

/** The rival has the last word wherever it is set. Where it may be null, the argument must stay for that case. */
function giveWay(scope: Scope, item: Attribute | Block, rival: string, spec: z.output<typeof schema>): Fix[] {
  if (spec.safety === 'none') return [];
  const { document } = scope;
  const name = lastName(spec.path);
  const removal = { ...deletion(scope, item, spec.safety), ...validityOf(spec) };
  const override = overrideRisk(scope, name, rival);
  if (truthOf(scope, { path: rival }) === 'yes') return [withRuleRisk(removal, spec, override)];

  const other = scope.attribute(rival);
  const [test, code] = isBlock(item) || !other ? [] : [codeOf(document, other.value), codeOf(document, item.value)];
  if (isBlock(item) || override || test === undefined || code === undefined) {
    return [withRisks(removal, `\`${rival}\` may be left out too, and then neither applies`)];
  }
  const edits = setValue(document, item, { code: `${asOperand(test)} == null ? ${asOperand(code)} : null` });
  return [withRuleRisk({ ...removal, title: `Set \`${name}\` only where \`${rival}\` is null`, edits }, spec)];
}
