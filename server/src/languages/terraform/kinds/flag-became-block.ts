import type { Check, Hit } from '../../../engine/rule';
import { replaceItem } from '../edits/builders';
import { dynamicBlock, type Item } from '../edits/items';
import { argumentsAt, childScopes, has, isDynamic, splitPath, type Scope } from '../module/scopes';
import { isSame } from '../module/values';
import type { Spec } from '../schema';
import { literalOf } from '../syntax/expression';
import type { Attribute } from '../syntax/model';
import { deletion, ignoredHits, NOTHING_TO_READ, readHits, UNREADABLE_JSON, validityOf } from './hits';
import { mappedCode } from './mapped-value';
import { renaming } from './renamed';

const ONE_OR_NONE = [
  { from: true, code: '[1]' },
  { from: false, code: '[]' },
  { from: null, code: '[]' },
];

export const flagBecameBlock: Check<Spec<'flag-became-block'>> = function* (context, spec) {
  for (const { scope, attribute } of argumentsAt(context, spec)) {
    yield { span: attribute.key, subject: scope.declaration.address, ...offer(scope, attribute, spec) };
  }
  yield* readHits(context, spec, () => NOTHING_TO_READ);
  yield* ignoredHits(context, spec, ({ declaration, step }) => ({
    ...renaming(declaration.document, step, splitPath(spec.path).name, spec.block, spec),
    safety: 'safe',
  }));
};

function offer(scope: Scope, attribute: Attribute, spec: Spec<'flag-became-block'>): Pick<Hit, 'fixes' | 'noFix'> {
  const { document } = scope.declaration;
  const { block } = spec;
  const literal = literalOf(document, attribute);
  if (literal === null) return { fixes: [deletion(scope, attribute, attribute.name, 'safe')] };
  if (has(scope, block)) {
    const redundant = isSame(literal, true) && !childScopes(scope, block).some(isDynamic);
    return { fixes: [deletion(scope, attribute, attribute.name, redundant ? 'safe' : 'review')] };
  }
  if (literal !== undefined && !isSame(literal, true)) {
    const hasAlternative = scope.body.blocks.length > 0;
    return hasAlternative
      ? { fixes: [deletion(scope, attribute, attribute.name, 'review')] }
      : { noFix: 'It is switched off, and nothing here says what should apply instead.' };
  }

  const replacement = (title: string, item: Item): Pick<Hit, 'fixes'> => ({
    fixes: [{ title, safety: 'safe', edits: replaceItem(scope, attribute, [item]), ...validityOf(spec) }],
  });
  const article = /^[aeiou]/.test(block) ? 'an' : 'a';
  if (literal !== undefined)
    return replacement(`Replace with ${article} \`${block}\` block`, { name: block, items: [] });
  const forEach = mappedCode(document, attribute, ONE_OR_NONE);
  if (forEach === undefined) return { noFix: UNREADABLE_JSON };
  return replacement(`Replace with a dynamic \`${block}\` block`, dynamicBlock(block, forEach, []));
}
