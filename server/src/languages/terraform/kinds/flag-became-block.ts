import { validityOf } from '../../../engine/catalog/fields';
import type { Check, Hit } from '../../../engine/check/kind';
import { withRisks, type Fix, type Risk } from '../../../engine/model/fix';
import { replaceItem } from '../edits/builders';
import { dynamicBlock, type Item } from '../edits/items';
import { argumentsAt, childScopes, has, isDynamic, splitPath, type Scope } from '../module/scopes';
import { isSame } from '../module/values';
import type { Spec } from '../schema';
import { literalOf } from '../syntax/expression';
import type { Attribute } from '../syntax/model';
import { IGNORED, ignoreDoubt, overrideDoubt, readDoubt } from './doubts';
import { deletion, ignoredHits, NOTHING_TO_READ, readHits, UNREADABLE_JSON } from './hits';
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
  yield* ignoredHits(context, spec, ({ declaration, step }) =>
    withRisks(renaming(declaration.document, step, splitPath(spec.path).name, spec.to, spec), IGNORED),
  );
};

function offer(scope: Scope, attribute: Attribute, spec: Spec<'flag-became-block'>): Pick<Hit, 'fixes' | 'noFix'> {
  const { declaration } = scope;
  const { to: block } = spec;
  const literal = literalOf(declaration.document, attribute);
  const override = overrideDoubt(scope, attribute.name, block);
  const read = readDoubt(declaration, spec.path);
  const removal = (...doubts: Risk[]): Pick<Hit, 'fixes'> => ({
    fixes: [withRisks(deletion(scope, attribute, attribute.name, spec.safety), ...doubts, override)],
  });
  if (literal === null) return removal();
  if (has(scope, block)) {
    const redundant = isSame(literal, true) && !childScopes(scope, block).some(isDynamic);
    return removal(!redundant && `\`${block}\` may say otherwise`, read);
  }
  if (literal !== undefined && !isSame(literal, true)) {
    const hasAlternative = scope.body.blocks.length > 0;
    return hasAlternative
      ? removal('the other blocks then decide')
      : { noFix: 'It is switched off, and nothing here says what should apply instead.' };
  }

  const replacement = (title: string, item: Item): Pick<Hit, 'fixes'> => {
    const fix: Fix = { title, safety: spec.safety, edits: replaceItem(scope, attribute, [item]), ...validityOf(spec) };
    const ignored = ignoreDoubt(declaration, spec.path, [...scope.path, block].join('.'));
    return { fixes: [withRisks(fix, ignored, override, read)] };
  };
  const article = /^[aeiou]/.test(block) ? 'an' : 'a';
  if (literal !== undefined)
    return replacement(`Replace with ${article} \`${block}\` block`, { name: block, items: [] });
  const forEach = mappedCode(declaration.document, attribute, ONE_OR_NONE);
  if (forEach === undefined) return { noFix: UNREADABLE_JSON };
  return replacement(`Replace with a dynamic \`${block}\` block`, dynamicBlock(block, forEach, []));
}
