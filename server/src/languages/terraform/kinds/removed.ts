import { validityOf } from '../../../engine/catalog/fields';
import type { Check, Hit, RuleContext } from '../../../engine/check/kind';
import type { Fix, Risk } from '../../../engine/model/fix';
import { replaceText } from '../edits/builders';
import { childScopes, has, holdersOf, splitPath, type Scope } from '../module/scopes';
import { certainly, isSame, outcomesOf } from '../module/values';
import type { Spec } from '../schema';
import { attributeNamed, type Attribute, type Block, type Scalar } from '../syntax/model';
import { applicability, leastSafe } from './conditions';
import { overrideDoubt, readDoubt, withRisk } from './doubts';
import { deletion, ignoredHits, NOTHING_TO_READ, readHits, stopIgnoring } from './hits';

export const removed: Check<Spec<'removed'>> = function* (context, spec) {
  yield* definitions(context, spec, (scope, item) =>
    deletions(scope, item, spec, spec.harmless, readDoubt(scope.declaration, spec.path)),
  );
  yield* readHits(context, spec, () => NOTHING_TO_READ);
  yield* ignoredHits(context, spec, (ignored) => ({
    ...stopIgnoring(ignored, spec.safety === 'safe' ? 'safe' : 'review'),
    // While the argument exists, Terraform would undo whatever the entry has let drift.
    onlyWithBump: true,
  }));
};

export const outputOnly: Check<Spec<'output-only'>> = (context, spec) =>
  definitions(context, spec, (scope, item) => {
    if (isOneOf(scope, item, [null])) return undefined;
    const { to } = spec;
    if (to === undefined) return deletions(scope, item, spec, []);
    if (has(scope, to)) return deletions(scope, item, { ...spec, safety: spec.superseded }, []);
    if (spec.safety === 'none') return [];
    const edits = replaceText(scope.declaration.document, item.key, to);
    const safety = leastSafe(spec.safety, applicability(scope, spec)?.ceiling ?? 'review');
    const fix: Fix = { title: `Rename to \`${to}\``, safety, edits, ...validityOf(spec) };
    return [withRisk(fix, spec, overrideDoubt(scope, splitPath(spec.path).name, to))];
  });

/** A hit for each argument, block or dynamic block at a path, unless `fixesFor` gives undefined. */
export function definitions(
  context: RuleContext,
  spec: Spec<'ignored'>,
  fixesFor: (scope: Scope, item: Attribute | Block) => Fix[] | undefined,
): Hit[] {
  const { name } = splitPath(spec.path);
  return holdersOf(context, spec).flatMap((scope) => {
    const attribute = attributeNamed(scope.body, name);
    const blocks = childScopes(scope, name).filter(({ block }) => !attribute || block.type === 'dynamic');
    const items = [...(attribute ? [{ block: attribute, head: attribute.key }] : []), ...blocks];
    return items.flatMap(({ block, head }) => {
      const fixes = fixesFor(scope, block);
      return fixes ? [{ span: head, subject: scope.declaration.address, fixes }] : [];
    });
  });
}

function isOneOf(scope: Scope, item: Attribute | Block, values: readonly Scalar[]): boolean {
  const value = 'type' in item ? undefined : certainly(outcomesOf(scope, item));
  return values.some((candidate) => isSame(candidate, value));
}

function deletions(
  scope: Scope,
  item: Attribute | Block,
  spec: Omit<Spec<'removed'>, 'harmless'>,
  harmless: readonly Scalar[],
  doubt?: Risk,
): Fix[] {
  const safety = isOneOf(scope, item, [null, ...harmless]) ? 'safe' : spec.safety;
  if (safety === 'none') return [];
  const { name } = splitPath(spec.path);
  const fix = { ...deletion(scope, item, name, safety), ...validityOf(spec) };
  return [withRisk(fix, spec, overrideDoubt(scope, name), doubt)];
}
