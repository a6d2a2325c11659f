import type * as z from 'zod';
import { safetyField, validityFields, validityOf } from '../../../engine/catalog/fields';
import { defineKind } from '../../../engine/check/kind';
import { withRisks, type Risk } from '../../../engine/model/fix';
import { replaceItem } from '../edits/builders';
import { dynamicBlock, type NewItem } from '../edits/items';
import { argumentsAt, type Scope } from '../semantics/scope';
import { isSame } from '../semantics/values';
import { literalOf, type Attribute } from '../syntax/tree';
import { nameField, pathFields, targetSchema, triggersOfPath } from './shared/fields';
import { deletion, ignoreHits, NOTHING_TO_READ, readHits, renaming, UNREADABLE_JSON, type Offer } from './shared/hits';
import { mappedCode } from './shared/mapped-value';
import { IGNORE_RISK, ignoreRisk, overrideRisk, readRisk } from './shared/risks';

const schema = targetSchema({
  ...pathFields,
  ...validityFields,
  to: nameField.describe('The block.'),
  safety: safetyField,
});

const ONE_OR_NONE = [
  { old: true, code: '[1]' },
  { old: false, code: '[]' },
  { old: null, code: '[]' },
];

export const flagBecameBlock = defineKind({
  name: 'flag-became-block',
  description:
    'Finds a boolean that is now an empty block. The fix writes the block, or a dynamic one for an expression.',
  schema,
  triggers: (spec, dependency) => triggersOfPath(spec, dependency),
  *check(context, spec) {
    for (const { scope, attribute } of argumentsAt(context, spec))
      yield scope.hit(attribute.key, offerBlock(scope, attribute, spec));
    yield* readHits(context, spec, () => NOTHING_TO_READ);
    yield* ignoreHits(context, spec, ({ scope, step }) =>
      withRisks({ ...renaming(scope.document, step, spec.path, spec.to, 'review'), ...validityOf(spec) }, IGNORE_RISK),
    );
  },
});

function offerBlock(scope: Scope, attribute: Attribute, spec: z.output<typeof schema>): Offer {
  const { to, path, safety } = spec;
  const literal = literalOf(attribute.value);
  const override = overrideRisk(scope, attribute.name, to);
  const remove = (...risks: Risk[]): Offer => ({
    fixes: [withRisks(deletion(scope, attribute, safety), ...risks, override)],
  });
  if (literal === null) return remove();
  if (scope.has(to)) {
    const isRedundant = isSame(literal, true) && !scope.children(to).some(({ isDynamic }) => isDynamic);
    return remove(!isRedundant && `\`${to}\` may say otherwise`, readRisk(scope, path));
  }
  if (literal !== undefined && !isSame(literal, true)) {
    if (scope.body.blocks.length > 0) return remove('the other blocks then decide');
    return { noFix: 'It is switched off, and nothing here says what should apply instead.' };
  }

  const replace = (title: string, item: NewItem): Offer => {
    const fix = { title, safety, edits: replaceItem(scope, attribute, [item]), ...validityOf(spec) };
    return {
      fixes: [withRisks(fix, ignoreRisk(scope, path, [...scope.path, to].join('.')), override, readRisk(scope, path))],
    };
  };
  const article = /^[aeiou]/.test(to) ? 'an' : 'a';
  if (literal !== undefined) return replace(`Replace with ${article} \`${to}\` block`, { name: to, items: [] });
  const forEach = mappedCode(scope.document, attribute.value, ONE_OR_NONE);
  if (forEach === undefined) return UNREADABLE_JSON;
  return replace(`Replace with a dynamic \`${to}\` block`, dynamicBlock(to, forEach, []));
}
